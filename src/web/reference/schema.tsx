import { Fragment, type JSX } from "preact";
import type { Schema } from "./openapi";
import { Prose } from "./prose";

/** A schema in a few words, with a link for each named one. */
export function Type({ schema }: { schema: Schema }): JSX.Element {
  const name = schema.$ref?.split("/").at(-1);
  if (name) return <a href={`#schema-${name}`}>{name}</a>;
  if (schema.items) {
    return (
      <>
        [<Type schema={schema.items} />]
      </>
    );
  }
  const parts = schema.anyOf ?? schema.allOf;
  if (!parts) return <>{plainType(schema)}</>;
  return (
    <>
      {parts.map((part, index) => (
        <Fragment key={index}>
          {index > 0 && (schema.anyOf ? " | " : " & ")}
          <Type schema={part} />
        </Fragment>
      ))}
    </>
  );
}

function plainType({ type, const: only, enum: words, minimum, maximum }: Schema): string {
  const values = only ? [only] : words;
  if (values) return values.map((value) => JSON.stringify(value)).join(" | ");
  const range = minimum === undefined ? "" : ` ${minimum}..${maximum ?? ""}`;
  return [type].flat().join(" | ") + range;
}

/** The fields of the object that a schema is, or holds. */
export function Fields({ schema }: { schema: Schema }): JSX.Element | null {
  const object = objectIn(schema);
  if (!object?.properties) return null;
  return (
    <dl class="fields">
      {Object.entries(object.properties).map(([name, field]) => (
        <div key={name}>
          <dt>
            <code>{name}</code>{" "}
            <span class="type">
              <Type schema={field} />
              {!object.required?.includes(name) && ", optional"}
            </span>
          </dt>
          <dd>
            <Prose text={field.description} />
            <Fields schema={field} />
          </dd>
        </div>
      ))}
    </dl>
  );
}

function objectIn(schema: Schema): Schema | undefined {
  if (schema.properties) return schema;
  const inner = schema.items ? [schema.items] : (schema.anyOf ?? schema.allOf ?? []);
  return inner.map(objectIn).find(Boolean);
}
