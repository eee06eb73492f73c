// Writes the OpenAPI document from the same declarations that route and check requests.

import * as z from "zod";
import { HEADERS_BY_CODE, PROBLEMS, type ProblemCode, problemSchema } from "../http/problem";
import type { Operation, Shape } from "../operation";
import { gameIdSchema } from "../schemas/requests";
import { referenceTo, replySchemas, requestSchema } from "./json-schema";

const DESCRIPTION = `This API plays three dice games. Anyone can recheck the rolls, and moves are safe to retry.

Create a session, keep its token, and send moves. To invite people, create the session with \`hosts\` and share its short code. Anyone who has a session's id can watch it.

A request body may be JSON or a form, under any content type, in UTF-8 or in UTF-16 with a byte-order mark. An empty body counts as \`{}\`. An optional field other than \`player\` may be left out or \`null\`, and a whole number may be \`5\` or \`"5"\`. A game, guess or kind may be in any letter case and have spaces around it, and \`Run For It\` and \`run_for_it\` both name that game. A path may end in a slash.

The server refuses input that it could misread: an unknown or repeated body field, a body field in the query or a query field in the body, bytes that are not text, an incomplete body and a multipart body. It ignores other unknown query parameters.

From release to release, you can rely on the paths, fields, status codes and error codes described here, and on every stored session opening again. A release may add to them, so ignore fields that you do not know, and expect new values of \`game\`, \`move\`, \`rule\`, \`kind\`, \`status\` and \`code\`. The limits may change, and so may the wording of \`detail\` and \`explanation\`.

When a release must break any of this, its version gets a new first number, and \`CHANGELOG.md\` says what to do. That file is at the top of Dicecup's source code and of its package.`;

const pathParameters = z.object({
  game: gameIdSchema.meta({ example: "dice-duel" }),
  id: z.string().describe("The session's id."),
  code: z.string().meta({
    description: "The lobby's code. The server ignores case, spaces and punctuation.",
    example: "KMPT-XRWB",
  }),
});

const header = (description: string) => ({ description, schema: { type: "string" } });

export function describeApi(operationsByTag: Record<string, Operation[]>, version: string): object {
  const inPaths = describeParameters(pathParameters, "path");
  const paths: Record<string, Record<string, object>> = {};
  for (const [tag, operations] of Object.entries(operationsByTag)) {
    for (const operation of operations) {
      const method = operation.method.toLowerCase();
      const inPath = inPaths.filter(({ name }) => operation.path.includes(`{${name}}`));
      paths[operation.path] = {
        ...paths[operation.path],
        [method]: describeOperation(operation, tag, inPath),
      };
    }
  }
  return {
    openapi: "3.1.0",
    info: {
      title: "Dicecup",
      version,
      description: DESCRIPTION,
      license: { name: "MIT", identifier: "MIT" },
    },
    tags: Object.keys(operationsByTag).map((name) => ({ name })),
    paths,
    components: {
      schemas: replySchemas(),
      securitySchemes: {
        token: {
          type: "http",
          scheme: "bearer",
          description: "A token from the reply that created the session, or that gave you a seat.",
        },
      },
    },
  };
}

function describeOperation(operation: Operation, tag: string, inPath: object[]): object {
  const { id, summary, description, token, query } = operation;
  return {
    operationId: id,
    tags: [tag],
    summary,
    description: [description, token && `Send ${token}.`].flat().filter(Boolean).join("\n\n") || undefined,
    security: token ? [{ token: [] }] : [],
    parameters: [
      ...inPath,
      ...(query ? describeParameters(query, "query") : []),
      ...(isConditional(operation)
        ? [{ name: "If-None-Match", in: "header", ...header("The `ETag` of an earlier reply.") }]
        : []),
    ],
    requestBody: describeBody(operation),
    responses: { ...describeSuccess(operation), ...describeProblems(problemsOf(operation)) },
  };
}

function describeParameters(fields: { shape: Shape }, place: "path" | "query") {
  return Object.entries(fields.shape).map(([name, field]) => {
    const { description, example, ...schema } = requestSchema(field);
    // zod cannot see through a forgiving field to say what its absence means, so try it.
    const absent = z.safeParse(field, undefined);
    return {
      name,
      in: place,
      required: !absent.success,
      description,
      example,
      schema: { ...schema, default: absent.data },
    };
  });
}

function describeBody({ body, examples = {} }: Operation): object | undefined {
  if (!body || Object.keys(body.shape).length === 0) return undefined;
  const schema = requestSchema(body);
  return {
    required: Boolean(schema.required),
    content: { "application/json": { schema, examples: describeExamples(examples) } },
  };
}

function describeExamples(examples: Record<string, unknown>): object {
  return Object.fromEntries(Object.entries(examples).map(([name, value]) => [name, { value }]));
}

/** Only a GET can be answered with 304. */
function isConditional({ method, reply }: Operation): boolean {
  return method === "GET" && reply.hasEtag === true;
}

/** The text form is left to the `format` parameter's words: as a second media type, it makes every generated reply type a union with `string`. */
function describeSuccess(operation: Operation): object {
  const { reply } = operation;
  if (reply.fileType) {
    const headers = { "Content-Disposition": header("`attachment`, with a name for the file.") };
    const content = { [reply.fileType]: { schema: { type: "string" } } };
    return { [reply.status]: { description: reply.description, headers, content } };
  }
  const content = reply.schema && {
    "application/json": {
      schema: referenceTo(reply.schema),
      examples: reply.examples && describeExamples(reply.examples()),
    },
  };
  const headers = reply.hasEtag
    ? { ETag: header("It changes with the session's version and the reply's format.") }
    : {};
  return {
    [reply.status]: { description: reply.description, headers, content },
    ...(reply.repeated && { 200: { description: reply.repeated, content } }),
    ...(isConditional(operation) && { 304: { description: "Nothing has changed since that `ETag`." } }),
  };
}

function problemsOf({ method, path, body, query, token, problems = [] }: Operation): ProblemCode[] {
  const codes: ProblemCode[] = [...problems, "rate-limited", "internal"];
  if (body || query) codes.push("invalid-input");
  if (body) codes.push("too-large");
  if (token) codes.push("unauthorized");
  if (token && method !== "GET") codes.push("forbidden");
  if (path.includes("{")) codes.push("not-found");
  if (path.includes("{id}")) codes.push("unavailable");
  return codes;
}

function describeProblems(codes: ProblemCode[]): object {
  const responses: Record<number, object> = {};
  for (const status of new Set(codes.map((code) => PROBLEMS[code].status))) {
    const ofStatus = codes.filter((code) => PROBLEMS[code].status === status);
    const meanings = ofStatus.map((code) => `\`${code}\`: ${PROBLEMS[code].meaning}`);
    const sent = ofStatus.flatMap((code) => Object.entries(HEADERS_BY_CODE[code] ?? {}));
    const headers = Object.fromEntries(
      sent.map(([name, example]) => [name, { schema: { type: "string" }, example }]),
    );
    const content = { "application/problem+json": { schema: referenceTo(problemSchema) } };
    responses[status] = { description: meanings.join("\n\n"), headers, content };
  }
  return responses;
}
