import { version } from "../../../package.json";
import { API_PATH } from "../../session/view";
import { describeApi } from "../openapi";
import { type Operation, operation } from "../operation";
import { indexReply, openApiReply } from "../replies";
import { jsonReply } from "../reply";
import { engineOperations } from "./engine";
import { playOperations } from "./play";
import { sessionOperations } from "./sessions";
import { watchOperations } from "./watch";

let document: object | undefined;

const aboutOperations = [
  operation({
    id: "getIndex",
    method: "GET",
    path: "/",
    summary: "Find your way",
    reply: { status: 200, description: "The name, the version and where to go next.", schema: indexReply },
    handle({ origin }) {
      const api = `${origin}${API_PATH}`;
      const links = { games: `${api}/games`, openapi: `${api}/openapi.json`, docs: `${origin}/docs` };
      return jsonReply({ name: "Dicecup", version, links });
    },
  }),

  operation({
    id: "getOpenApi",
    method: "GET",
    path: "/openapi.json",
    summary: "Read this document",
    reply: { status: 200, description: "OpenAPI 3.1.", schema: openApiReply },
    handle({ origin }) {
      document ??= describeApi(OPERATIONS, version);
      // A whole URL, so that a client generated from a saved copy knows where to call.
      return jsonReply({ ...document, servers: [{ url: `${origin}${API_PATH}` }] });
    },
  }),
];

/** Every operation, under its heading in the reference. */
export const OPERATIONS: Record<string, Operation[]> = {
  Engine: engineOperations,
  Sessions: sessionOperations,
  Play: playOperations,
  Watch: watchOperations,
  About: aboutOperations,
};
