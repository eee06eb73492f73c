// An operation is declared once. The router, the checks on its input and the OpenAPI document all read that.

import type * as z from "zod";
import type { Env } from "../store/env";
import { readBody } from "./input/body";
import { gather } from "./input/form";
import { type Fields, mistake, quote } from "./input/mistake";
import { validate } from "./input/validate";
import type { ProblemCode } from "./problem";

export type Shape = Record<string, z.ZodType>;
type FieldsSchema<T> = z.ZodType<T> & { shape: Shape };

export interface Call<Body = unknown, Query = unknown> {
  request: Request;
  env: Env;
  origin: string;
  params: { id?: string; game?: string };
  body: Body;
  query: Query;
}

export interface Operation<Body = unknown, Query = unknown> {
  id: string;
  method: "GET" | "POST" | "DELETE";
  /** Below the API's root, with parameters in braces. */
  path: string;
  summary: string;
  description?: string;
  /** Whose token it needs. */
  token?: string;
  body?: FieldsSchema<Body>;
  examples?: Record<string, Fields>;
  query?: FieldsSchema<Query>;
  reply: {
    status: 101 | 200 | 201 | 204;
    description: string;
    schema?: z.ZodType;
    examples?(): Record<string, unknown>;
    hasEtag?: boolean;
  };
  /** The codes that do not follow from its path, input and token. */
  problems?: ProblemCode[];
  /** Throws a Problem for a path that names nothing, ahead of any fault in the input. */
  checkPath?(params: Call["params"]): unknown;
  handle(call: Call<Body, Query>): Response | Promise<Response>;
}

/** Lets `handle` take its types from the schemas. */
export function operation<Body, Query>(declared: Operation<Body, Query>): Operation {
  return declared;
}

export async function perform(
  { body: bodySchema, query: querySchema, checkPath, handle }: Operation,
  request: Request,
  env: Env,
  params: Call["params"],
): Promise<Response> {
  checkPath?.(params);
  const fields = request.url.includes("?") ? gather(new URL(request.url).searchParams) : {};
  const sent = await readBody(request);
  const body = bodySchema ? checkBody(bodySchema, sent, fields) : checkNoBody(sent);
  const query = querySchema && validate(querySchema, fields);
  return handle({ request, env, origin: originOf(request), params, body, query });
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

/** A proxy that ends TLS says so in a header. Trusting it can only change the links in the caller's own reply. */
export function originOf({ url, headers }: Request): string {
  const origin = url.slice(0, url.indexOf("/", "https://".length));
  return headers.get("x-forwarded-proto")?.startsWith("https") ? origin.replace(/^http:/, "https:") : origin;
}
