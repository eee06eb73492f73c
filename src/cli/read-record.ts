// Gets a game's record from a file or from a server.

import { readFileSync } from "node:fs";
import * as z from "zod";
import { decodeText } from "../api/input/text";
import { type GameRecord, recordSchema } from "../audit/record";
import { API_PATH, roundsPath } from "../session/paths";

const TIMEOUT_MS = 30_000;

/** The record was read, and one of its rounds holds what no game gives, such as a die of 7. */
export class ImpossibleRound extends Error {}

/** Throws an error that says what could not be read. */
export async function readRecord(source: string): Promise<GameRecord> {
  return fit(recordSchema, /^https?:\/\//i.test(source) ? await fetchRecord(source) : readJson(source));
}

function readJson(path: string): unknown {
  let bytes: Uint8Array;
  try {
    bytes = readFileSync(path);
  } catch (error) {
    throw new Error(
      `Cannot read ${path} (${(error as NodeJS.ErrnoException).code}). Give a file, or an address that starts with http.`,
    );
  }
  try {
    return JSON.parse(decodeText(bytes) ?? "");
  } catch {
    throw new Error(`${path} is not JSON. Give the file that the page's "Save the record" made.`);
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

  const session = await fetchJson(`${api}/sessions/${id}`);
  const { roundsPlayed } = fit(recordSchema.pick({ session: true }), { session }).session;
  const rounds: unknown[] = [];
  while (rounds.length < roundsPlayed) {
    const page = fit(
      z.object({ rounds: z.array(z.unknown()) }),
      await fetchJson(api + roundsPath(id, rounds.length)),
    );
    if (page.rounds.length === 0) break;
    rounds.push(...page.rounds);
  }
  // A game in play may have gone on since its session was read.
  return { session, rounds: rounds.slice(0, roundsPlayed) };
}

async function fetchJson(url: string): Promise<unknown> {
  // A busy local server drops kept connections, and Node would not ask again.
  const init = { headers: { connection: "close" }, signal: AbortSignal.timeout(TIMEOUT_MS) };
  const response = await fetch(url, init).catch((error: Error) => {
    throw new Error(`Cannot reach ${new URL(url).origin} (${Object(error.cause).code ?? error.name}).`);
  });
  if (response.status === 404)
    throw new Error("There is no such session: the address is wrong, or it was deleted or has expired.");
  const json = response.ok ? await response.json().catch(() => undefined) : undefined;
  if (json === undefined) throw new Error(`The server answered ${response.status}, and gave no session.`);
  return json;
}

function fit<T>(schema: z.ZodType<T>, value: unknown): T {
  const { data, error } = schema.safeParse(value);
  if (!error) return data;
  // The record is a stranger's, so none of its characters may drive a terminal.
  const places = error.issues.map(({ path }) => path.join(".").replace(/[^\w.-]/g, "?"));
  const [place] = places;
  if (places.every((each) => /^(rounds|session\.\w+Round)\./.test(each)))
    throw new ImpossibleRound(`No round can have what is at \`${place}\`.`);
  throw new Error(
    `That is not a record {session, rounds}, or it is from another version of Dicecup: ${place ? `see \`${place}\`` : "it is no object"}.`,
  );
}
