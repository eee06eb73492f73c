// Plays Odd or Even through a generated client. openapi.test.ts writes api.d.ts beside a copy of this file.

import createClient from "openapi-fetch";
import type { paths } from "./api.js";

/** The document offers text as well as JSON, so the generated types allow for both. */
function jsonOf<T extends object>({ data, error }: { data?: T | string; error?: { detail: string } }): T {
  if (typeof data === "object") return data;
  throw new Error(error?.detail);
}

const client = createClient<paths>({ baseUrl: process.argv[2] });
const created = await client.POST("/sessions", { body: { game: "odd-or-even", players: ["Bot"] } });
let { session, token } = jsonOf(created);
while (session.next) {
  const moved = await client.POST("/sessions/{id}/guess", {
    params: { path: { id: session.id } },
    headers: { authorization: `Bearer ${token}` },
    body: { guess: "odd", round: session.next.round },
  });
  session = jsonOf(moved);
}
console.log(`${session.status} after ${session.roundsPlayed} rounds`);
