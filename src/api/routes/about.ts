// The routes that describe the server: its index, its health and its OpenAPI document.

import { version } from "../../../package.json";
import { API_PATH } from "../../session/paths";
import { DIRECTORY_NAMES, directoryNamed } from "../../store/directories";
import { NO_STORE, Serialized } from "../http/answer";
import { originForGuests } from "../http/origin";
import { operation } from "../operation";
import { healthSchema, indexSchema, openApiSchema } from "../schemas/replies";
import { EXAMPLE_PAGE } from "../schemas/requests";
import { callSession } from "./call-session";
import { reach } from "./reach";

/** The build writes the document here, since writing it takes more CPU time than a request may on the free plan. */
export const OPENAPI_FILE = "/assets/openapi.json";

export const aboutOperations = [
  operation({
    id: "getIndex",
    method: "GET",
    path: "/",
    summary: "Find your way",
    reply: {
      status: 200,
      description: "The server's name and version, and links to the rest of the API.",
      schema: indexSchema,
    },
    handle(call) {
      const api = call.origin + API_PATH;
      const links = {
        games: `${api}/games`,
        openapi: `${api}/openapi.json`,
        docs: `${call.origin}/docs`,
        home: `${originForGuests(call)}/`,
      };
      const { PUBLIC_URL: publicUrl = null, isOffline = false } = call.env;
      return { json: { name: "Dicecup", version, links, publicUrl, isOffline } };
    },
  }),

  operation({
    id: "getHealth",
    method: "GET",
    path: "/health",
    summary: "Ask whether the server works",
    description:
      "The server writes one row in a Durable Object that it keeps for this, and reads each directory of codes.",
    reply: {
      status: 200,
      description: "The write was stored, and every directory answered.",
      schema: healthSchema,
    },
    problems: ["unavailable"],
    async handle(call) {
      // Always the same object: on the local server, each new one leaves a file.
      const id = call.env.SESSIONS.idFromName("health");
      await Promise.all([
        callSession(call, (stub) => stub.tryWriting().then(() => null), { id }),
        ...DIRECTORY_NAMES.map((name) => reach(() => directoryNamed(call.env.CODES, name).find(""))),
      ]);
      return { json: { status: "ok" as const, version }, headers: NO_STORE };
    },
  }),

  operation({
    id: "getOpenApi",
    method: "GET",
    path: "/openapi.json",
    summary: "Read this document",
    reply: { status: 200, description: "OpenAPI 3.1.", schema: openApiSchema },
    async handle({ env, origin }) {
      const built = await (await env.ASSETS.fetch(origin + OPENAPI_FILE)).text();
      const document = built.replace(JSON.stringify(EXAMPLE_PAGE), () =>
        JSON.stringify(origin + EXAMPLE_PAGE),
      );
      // A whole URL, so that a client generated from a saved copy knows where to call.
      const servers = JSON.stringify([{ url: `${origin}${API_PATH}` }]);
      return { json: new Serialized<{ openapi: string }>(`${document.slice(0, -1)},"servers":${servers}}`) };
    },
  }),
];
