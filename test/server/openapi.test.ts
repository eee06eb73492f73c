import { Validator } from "@seriousme/openapi-schema-validator";
import Ajv from "ajv/dist/2020";
import addFormats from "ajv-formats";
import { fetch as fetchWithUpgrade } from "miniflare";
import { expect, test } from "vitest";
import { COMPUTERS, clientOf } from "../support/client";
import { fetchAlone } from "../support/fetch";
import { server } from "../support/shared-server";

const document = (await server.call("GET", "/openapi.json")).json;
const operations = Object.entries(document.paths).flatMap(([path, methods]) =>
  Object.entries(methods).map(([method, operation]) => ({
    path,
    method: method.toUpperCase(),
    ...operation,
  })),
);

const ajv = addFormats(new Ajv({ strict: false, inlineRefs: false }));
ajv.addSchema({ components: document.components }, "api");
function faultsOf(schema, value) {
  // Through the added schema, so that each component is compiled once.
  const validate = ajv.compile(JSON.parse(JSON.stringify(schema).replaceAll('"#/', '"api#/')));
  return validate(value) ? null : ajv.errorsText(validate.errors);
}

test("an outside validator accepts the document", async () => {
  expect(await new Validator().validate(structuredClone(document))).toEqual({ valid: true });
  expect(new Set(operations.map((operation) => operation.operationId)).size).toBe(operations.length);
});

test("every example fits its schema, and every body has one", () => {
  const bodies = operations.flatMap(({ requestBody }) => requestBody?.content["application/json"] ?? []);
  const replies = operations.flatMap(({ responses }) => responses[200]?.content["application/json"] ?? []);
  expect(bodies.map(({ examples }) => Object.keys(examples).length)).not.toContain(0);
  for (const { schema, examples = {} } of [...bodies, ...replies]) {
    for (const { value } of Object.values(examples)) expect(faultsOf(schema, value)).toBeNull();
  }
});

test("parameters say whether they are needed, and their defaults", () => {
  const parametersOf = (id) => operations.find(({ operationId }) => operationId === id).parameters;
  expect(parametersOf("scoreDice").filter(({ required }) => required)).toMatchObject([
    { name: "game" },
    { name: "dice", example: "3,2" },
  ]);
  expect(parametersOf("listRounds").find(({ name }) => name === "limit")).toMatchObject({
    required: false,
    schema: { default: 100, maximum: 200 },
  });
});

test("reply schemas need their fields, and are open to growth", async () => {
  const schema = { $ref: "#/components/schemas/Session" };
  const { session } = (await server.create(COMPUTERS)).created;
  const withRoll = (roll) => ({ ...session, lastRound: { ...session.lastRound, rolls: [roll] } });
  const [roll] = session.lastRound.rolls;

  expect(
    faultsOf(schema, {
      ...withRoll({ ...roll, extra: 1 }),
      game: "new-game",
      status: "paused",
      extra: 1,
    }),
  ).toBeNull();
  expect(faultsOf(schema, { ...session, version: undefined })).toMatch(/version/);
  expect(faultsOf(schema, withRoll({ ...roll, parity: undefined }))).toMatch(/parity/);
});

test("real replies from every operation fit the document", async () => {
  const succeeded = new Set();
  const { call, createJoined, createLobby, createTable } = clientOf(async (url, init) => {
    const response = await fetchAlone(server.origin + url, init);
    const path = url.replace("/api/v1", "").split("?")[0];
    const operation = operations.find(
      (candidate) =>
        candidate.method === init.method &&
        new RegExp(`^${candidate.path.replace(/\{\w+\}/, "[^/]+")}$`).test(path),
    );
    const described = operation.responses[response.status];
    expect(described, `${operation.operationId} ${response.status}`).toBeDefined();
    for (const header of Object.keys(described.headers ?? {}))
      expect(response.headers.has(header), header).toBe(true);
    if (response.status === 401) expect(operation.security).toEqual([{ token: [] }]);

    const type = response.headers.get("content-type")?.split(";")[0];
    if (type === "text/plain")
      expect(operation.parameters).toContainEqual(expect.objectContaining({ name: "format" }));
    else if (type) {
      const body = await response.clone()[type === "text/csv" ? "text" : "json"]();
      expect(faultsOf(described.content[type].schema, body), operation.operationId).toBeNull();
    }
    if (response.ok) succeeded.add(operation.operationId);
    return response;
  });

  for (const path of [
    "/",
    "/health",
    `/oembed?url=${server.origin}/play/dice-duel`,
    "/oembed?url=x&format=xml",
    "/openapi.json",
    "/games",
    "/games/yahtzee",
    "/games/dice-duel/score?dice=9",
  ])
    await call("GET", path);
  await call("GET", "/games/odd-or-even/score?dice=3,2&guess=odd");
  for (const body of ["dice=32&guesses=odd&guesses=even", "dice=32"])
    await call("POST", "/games/odd-or-even/replay", { body });
  for (const game of ["dice-duel", "odd-or-even", "run-for-it", "run-for-it-family"]) {
    for (const rest of ["", "/odds"]) await call("GET", `/games/${game}${rest}`);
    for (const format of ["json", "text"]) await call("POST", `/games/${game}/roll?format=${format}`);

    const host = await createJoined({ game });
    for (const player of [host.guest, host]) {
      for (const action of ["roll", "rematch"]) await player.post(action);
      await player.post("guess", { guess: "odd" });
      await call("GET", `${host.path}/seats`, player);
    }
    for (const rest of ["", "?format=text", "/rounds", "/rounds?limit=0", "/moves.csv", "/live"])
      await host.get(rest);
    await host.get("", { "if-none-match": "*" });
    for (const action of ["stop", "rematch"]) await host.post(action);
    for (const player of [host.guest, host, host]) await player.remove();
  }
  for (const game of ["odd-or-even", "run-for-it-family"]) {
    const host = await createLobby({ game }, ["Ann", "Bob"]);
    for (const _ of ["first", "again"]) await host.door.post("seats", { token: "5e".repeat(16) });
    for (const action of ["leave", "start"]) await (action === "leave" ? host.guests[0] : host).post(action);
    for (const player of [host.guests[1], host, host.as("5e".repeat(16)), host.door]) {
      for (const [action, body] of [["roll"], ["guess", { guess: "odd" }], ["seats"]])
        await player.post(action, body);
    }
    await host.guests[1].post("stop");
  }
  const table = await createTable({}, ["Ann"]);
  for (const action of ["stand-in", "start", "stand-in", "rename", "stop"]) await table.post(action);
  await table.post("rename", { name: "Tom" });
  await table.next({ game: "dice-duel" });
  for (const code of [table.code, "nothing"]) await call("GET", `/lobbies/${code}`);
  expect(operations.map(({ operationId }) => operationId).filter((id) => !succeeded.has(id))).toEqual([
    "watchSession",
  ]);
});

test("a push over the live socket is a Session", async () => {
  const { session } = (await server.create(COMPUTERS)).created;
  const { status, webSocket } = await fetchWithUpgrade(`${session.links.self}/live`, {
    headers: { upgrade: "websocket" },
  });
  const pushed = new Promise((resolve) =>
    webSocket.addEventListener("message", ({ data }) => resolve(JSON.parse(data))),
  );
  webSocket.accept();
  expect(
    Object.keys(operations.find(({ operationId }) => operationId === "watchSession").responses),
  ).toContain(`${status}`);
  expect(faultsOf({ $ref: "#/components/schemas/Session" }, await pushed)).toBeNull();
  webSocket.close();
});
