// An operation is declared once. The router, the checks on its input and the OpenAPI document all read that.

import type * as z from "zod";
import type { Env } from "../store/env";
import { type Answer, respond } from "./http/answer";
import { formatWanted } from "./http/format";
import { originOf } from "./http/origin";
import type { ProblemCode } from "./http/problem";
import { readBody } from "./input/body";
import { gather } from "./input/form";
import { type Fields, mistake, quote } from "./input/mistake";
import { validate } from "./input/validate";

export type Shape = Record<string, z.ZodType>;
type FieldsSchema<T> = z.ZodType<T> & { shape: Shape };

export interface Call<Body = unknown, Query = unknown> {
  request: Request;
  env: Env;
  origin: string;
  params: { id?: string; game?: string; code?: string };
  body: Body;
  query: Query;
}

interface Declaration<Body, Query, Json, Handled> {
  id: string;
  method: "GET" | "POST" | "DELETE";
  /** Below the API's root, with parameters in braces. */
  path: string;
  summary: string;
  /** One paragraph, or a list of them. */
  description?: string | readonly string[];
  /** Whose token it needs, as the end of a sentence that begins with "Send". */
  token?: string;
  body?: FieldsSchema<Body>;
  examples?: Record<string, Fields>;
  query?: FieldsSchema<Query>;
  reply: {
    status: 101 | 200 | 201 | 204;
    description: string;
    schema?: z.ZodType<Json>;
    /** The media type of a reply that is a download, and so has no schema. */
    fileType?: string;
    examples?(): Record<string, NoInfer<Json>>;
    hasEtag?: boolean;
    /** What it means if the same reply comes with 200 in place of 201. */
    repeated?: string;
  };
  /** The codes that do not follow from its path, input and token. */
  problems?: ProblemCode[];
  /** Throws a Problem for a path that names nothing, ahead of any fault in the input. */
  checkPath?(params: Call["params"]): unknown;
  handle(call: Call<Body, Query>): Handled | Promise<Handled>;
}

export type Operation = Declaration<unknown, unknown, unknown, Answer<unknown> | Response>;

/** A reply with a schema is an Answer that fits it. Only a download, or one without a body, is a bare Response. */
type HandledAs<Json> = [Json] extends [never] ? Response : Answer<Json>;

/** Holds `handle` to the types of the schemas, in what it takes and in what it gives. */
export function operation<Body, Query, Json = never>(
  declared: Declaration<Body, Query, Json, HandledAs<NoInfer<Json>>>,
): Operation {
  return declared;
}

export async function perform(
  { body: bodySchema, query: querySchema, reply, checkPath, handle }: Operation,
  request: Request,
  env: Env,
  params: Call["params"],
): Promise<Response> {
  checkPath?.(params);
  const fields = request.url.includes("?") ? gather(new URL(request.url).searchParams) : {};
  const sent = await readBody(request);
  const body = bodySchema ? checkBody(bodySchema, sent, fields) : checkNoBody(sent);
  const query = querySchema && validate(querySchema, fields);
  const answer = await handle({ request, env, origin: originOf(request, env), params, body, query });
  return answer instanceof Response ? answer : respond(answer, reply.status, formatWanted(request, query));
}

function checkBody<Body>(schema: FieldsSchema<Body>, body: Fields, query: Fields): Body {
  const misplaced = Object.keys(query).find((name) => Object.hasOwn(schema.shape, name));
  if (misplaced) {
    throw mistake(`\`${misplaced}\` belongs in the body, not in the query. With curl: -d ${misplaced}=...`, [
      misplaced,
    ]);
  }
  return validate(schema, body);
}

function checkNoBody(body: Fields): void {
  const [name] = Object.keys(body);
  if (name === undefined) return;
  throw mistake(`A GET takes no body, so ${quote(name)} belongs in the query. With curl: add -G.`, [name]);
}
