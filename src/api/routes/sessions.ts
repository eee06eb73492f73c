// Making and erasing sessions.

import { gameById } from "../../games/registry";
import { newToken } from "../../session/access";
import { isRefusal } from "../../session/refusal";
import { layTable } from "../../session/seating";
import { pageText } from "../../session/transcript";
import { withLinks } from "../../session/view";
import type { Snapshot } from "../../store/game-session";
import { operation } from "../operation";
import { present, presentSession } from "../present";
import { Problem } from "../problem";
import { spend } from "../rate-limit";
import { callerOf, reach } from "../reach";
import { creationReply, sessionReply } from "../replies";
import { emptyReply } from "../reply";
import { createBody, formatQuery, noFields } from "../requests";
import type { Creation } from "../types";

export const sessionOperations = [
  operation({
    id: "createSession",
    method: "POST",
    path: "/sessions",
    summary: "Start a game",
    description: "Keep the tokens: they are stored only as hashes, and no later reply shows them.",
    body: createBody,
    examples: {
      "Against the computer": { game: "dice-duel", players: ["Jack"] },
      "Invite a friend": { game: "odd-or-even", players: ["Jack"], opponent: "open" },
      "Two computers": { game: "odd-or-even", players: [{ kind: "computer" }, { kind: "computer" }] },
      "Ten rolls": { game: "run-for-it", totalRounds: 10 },
    },
    query: formatQuery,
    reply: { status: 201, description: "The session and its tokens.", schema: creationReply },
    problems: ["unavailable"],
    async handle(call) {
      const seating = layTable(gameById(call.body.game), call.body, newToken);
      if (isRefusal(seating)) throw Problem.from(seating);
      await spend(call.env.NEW_SESSION_LIMIT, call.request, "new sessions");
      const id = call.env.SESSIONS.newUniqueId();
      const snapshot = await reach<Snapshot>(call, (stub) => stub.create(seating.table), { id });

      const session = withLinks(snapshot.view, call.origin);
      const { token, yourSeats } = seating;
      const invites = seating.invites.map((invite) => ({
        ...invite,
        url: `${session.links.page}#token=${invite.token}`,
      }));
      const forms = {
        json: (): Creation => ({ session, token, yourSeats, invites }),
        text: () => openingText(snapshot, [`token: ${token}`, ...invites.map(({ url }) => `invite: ${url}`)]),
      };
      return present(call, forms, 201, { location: session.links.self, "cache-control": "no-store" });
    },
  }),

  operation({
    id: "rematch",
    method: "POST",
    path: "/sessions/{id}/rematch",
    summary: "Play again",
    description:
      "Creates one new session with the same players, length and tokens. Every call gives that same one.",
    token: "any of the session's",
    body: noFields,
    query: formatQuery,
    reply: { status: 200, description: "The new session.", schema: sessionReply, hasEtag: true },
    problems: ["game-not-over", "not-started"],
    async handle(call) {
      await spend(call.env.NEW_SESSION_LIMIT, call.request, "new sessions");
      const snapshot = await reach<Snapshot>(call, (stub) => stub.rematch(callerOf(call)));
      return presentSession(call, snapshot.view, () => openingText(snapshot, []));
    },
  }),

  operation({
    id: "deleteSession",
    method: "DELETE",
    path: "/sessions/{id}",
    summary: "Erase a session",
    token: "the creator's",
    body: noFields,
    reply: { status: 204, description: "All that this session stored is gone. Its rematch stays." },
    problems: ["forbidden"],
    async handle(call) {
      // A second attempt would report a delete that worked as a session that never was.
      await reach<null>(call, (stub) => stub.remove(callerOf(call)), { repeatable: false });
      return emptyReply(204);
    },
  }),
];

function openingText({ view, rounds }: Snapshot, secrets: string[]): string {
  const heading = [`session: ${view.id}`, ...secrets].join("\n");
  return `${heading}\n\n${pageText(view, rounds)}`.trimEnd();
}
