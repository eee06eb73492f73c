// zod schemas as JSON Schema 2020-12, which is the dialect of OpenAPI 3.1.

import * as z from "zod";
import { NAMED_SCHEMAS } from "../schemas/replies";

type JsonSchema = z.core.JSONSchema.BaseSchema;

const namedSchemas = z.registry<{ id: string }>();
for (const [id, schema] of Object.entries(NAMED_SCHEMAS)) namedSchemas.add(schema, { id });

const pathTo = (id: string) => `#/components/schemas/${id}`;

/** The bounds of a safe integer say nothing to a reader. */
function dropIdleBounds({ jsonSchema }: { jsonSchema: JsonSchema }): void {
  if (jsonSchema.minimum === Number.MIN_SAFE_INTEGER) delete jsonSchema.minimum;
  if (jsonSchema.maximum === Number.MAX_SAFE_INTEGER) delete jsonSchema.maximum;
}

export function requestSchema(schema: z.ZodType): JsonSchema {
  const { $schema, ...rest } = z.toJSONSchema(schema, { io: "input", override: dropIdleBounds });
  return rest;
}

export function referenceTo(schema: z.ZodType): JsonSchema {
  const id = namedSchemas.get(schema)?.id;
  if (!id) throw new Error("A reply's schema must be named");
  return { $ref: pathTo(id) };
}

/** Replies may grow, so an object allows more fields (zod's `input` mode), and an enum becomes a list of examples. */
export function replySchemas(): Record<string, JsonSchema> {
  const { schemas } = z.toJSONSchema(namedSchemas, {
    io: "input",
    uri: pathTo,
    override({ jsonSchema }) {
      dropIdleBounds({ jsonSchema });
      if (!jsonSchema.enum) return;
      jsonSchema.description = `Now one of: ${jsonSchema.enum.join(", ")}. Expect more.`;
      jsonSchema.examples = jsonSchema.enum;
      delete jsonSchema.enum;
    },
  });
  return Object.fromEntries(Object.entries(schemas).map(([id, { $schema, $id, ...schema }]) => [id, schema]));
}
