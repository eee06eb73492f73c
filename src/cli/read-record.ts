// Gets a game's record from a file or from a server.

import { createReadStream } from "node:fs";
import * as z from "zod";
import { decodeText } from "../api/input/text";
import { type GameRecord, loggedTurnSchema, recordSchema, savedRoundSchema } from "../audit/record";
import { API_PATH, roundsPath } from "../session/paths";
import { checkLimit, RecordSize, TooLarge } from "./record-size";

const TIMEOUT_MS = 30_000;

const outlineSchema = recordSchema.extend({
  rounds: z.array(z.unknown()),
  witnessed: z.record(z.string(), z.unknown()).default({}),
});

/** The record was read, and one of its rounds holds what no game gives, such as a die of 7. */
export class ImpossibleRound extends Error {}

/** Throws an error that says what could not be read. */
export async function readRecord(source: string): Promise<GameRecord> {
  const json = await (/^https?:\/\//i.test(source) ? fetchRecord(source) : readJson(source));
  const { session, rounds, witnessed } = fit(outlineSchema, json);
  // Piece by piece, since a schema collects every error, and a bad record could have millions.
  const turns = Object.entries(witnessed).map(
    ([key, turn]) => [key, fit(loggedTurnSchema, turn, ["witnessed", key])] as const,
  );
  return {
    session,
    rounds: rounds.map((round, index) => fit(savedRoundSchema, round, ["rounds", index])),
    witnessed: Object.fromEntries(turns),
  };
}

async function readJson(path: string): Promise<unknown> {
  const size = new RecordSize();
  const bytes = await size.read(createReadStream(path)).catch((error: NodeJS.ErrnoException) => {
    if (error instanceof TooLarge) throw error;
    throw new Error(`Cannot read ${path} (${error.code}). Give a file, or an address that starts with http.`);
  });
  const json = parse(bytes, size);
  if (json === undefined)
    throw new Error(`${path} is not JSON. Give the file that the page's "Save the record" made.`);
  return json;
}

/** Undefined for what is not JSON. */
function parse(bytes: Uint8Array, size: RecordSize, outerDepth = 0): unknown {
  const text = decodeText(bytes) ?? "";
  size.count(text, outerDepth);
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

async function fetchRecord(address: string): Promise<unknown> {
  const url = URL.canParse(address) ? new URL(address) : null;
  const id = url?.pathname.match(/^(?:\/s|\/api\/v1\/sessions)\/(\w+)(?:\/rounds)?\/?$/)?.[1];
  if (!url || !id)
    throw new Error(
      `That is not a session's address. Give one that ends in /s/{id} or ${API_PATH}/sessions/{id}.`,
    );
  const api = url.origin + API_PATH;

  const size = new RecordSize();
  const session = await fetchJson(`${api}/sessions/${id}`, size, 1);
  const { roundsPlayed } = fit(recordSchema.pick({ session: true }), { session }).session;
  checkLimit("rounds", roundsPlayed);
  const rounds: unknown[] = [];
  while (rounds.length < roundsPlayed) {
    const page = fit(
      z.object({ rounds: z.array(z.unknown()) }),
      await fetchJson(api + roundsPath(id, rounds.length), size),
    );
    if (page.rounds.length === 0) break;
    rounds.push(...page.rounds);
  }
  // A game in play may have gone on since its session was read.
  return { session, rounds: rounds.slice(0, roundsPlayed) };
}

async function fetchJson(url: string, size: RecordSize, outerDepth = 0): Promise<unknown> {
  // A busy local server of release 2.0 or earlier drops kept connections, and Node would not ask again.
  const init = { headers: { connection: "close" }, signal: AbortSignal.timeout(TIMEOUT_MS) };
  const response = await fetch(url, init).catch((error: Error) => {
    throw new Error(`Cannot reach ${new URL(url).origin} (${Object(error.cause).code ?? error.name}).`);
  });
  if (response.status === 404)
    throw new Error("There is no such session: the address is wrong, or it was deleted or has expired.");
  const bytes = await size.read((response.ok && response.body) || []).catch((error) => {
    if (error instanceof TooLarge) throw error;
  });
  const json = bytes ? parse(bytes, size, outerDepth) : undefined;
  if (json === undefined) throw new Error(`The server answered ${response.status}, and gave no session.`);
  return json;
}

function fit<T>(schema: z.ZodType<T>, value: unknown, within: (string | number)[] = []): T {
  const { data, error } = schema.safeParse(value);
  if (!error) return data;
  // The record is a stranger's, so none of its characters may drive a terminal.
  const places = error.issues.map(({ path }) => [...within, ...path].join(".").replace(/[^\w.-]/g, "?"));
  const [place] = places;
  if (places.every((each) => /^(rounds|session\.\w+Round)\./.test(each)))
    throw new ImpossibleRound(`The value at \`${place}\` is impossible in any round.`);
  throw new Error(
    `That is not a record {session, rounds}, or it is from another version of Dicecup: ${place ? `see \`${place}\`` : "it is not an object"}.`,
  );
}
