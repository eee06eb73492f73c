// The public view, which is all that a client gets of a session's state. It is built field by field and
// never copied, so a secret that is added to the state stays secret unless someone lists it here.

import { gameById } from "../games/registry";
import { leadersOf } from "../games/scores";
import { API_PATH } from "./paths";
import type { Player, Round, Session, View } from "./public";
import { isEmpty } from "./seats";
import { awaitedSeats, type PlayedRound, rematchIdOf, roundsPlayed, type State } from "./state";

export function viewOf(id: string, state: State): View {
  const { table, progress, lastRound } = state;
  const players = table.players.map(({ id, name, kind, left, earlierWins }, seat) => {
    return { seat, id, name, kind, score: progress.scores[seat] ?? 0, left, wins: earlierWins };
  });
  const leaders = leadersAmong(players);
  const winners = progress.status === "finished" ? leaders : [];
  // A game that was stopped before its first round has winners, but counts for nobody.
  for (const player of players) if (lastRound && winners.includes(player.seat)) player.wins++;
  return {
    id,
    game: table.game,
    status: progress.status,
    version: progress.version,
    players,
    bench: table.bench.map(({ id, name, earlierWins, isLatecomer }) => ({
      id,
      name,
      wins: earlierWins,
      isLatecomer,
    })),
    maxPlayers: table.lobby?.maxPlayers ?? null,
    hosts: table.lobby?.hosts ?? null,
    rollsTogether: progress.rollsTogether,
    roundsPlayed: roundsPlayed(state),
    totalRounds: table.totalRounds,
    targetScore: table.targetScore,
    leaders,
    winners,
    stoppedBy: progress.stoppedBy,
    next: progress.next && {
      round: roundsPlayed(state) + 1,
      move: gameById(table.game).move,
      waitingFor: awaitedSeats(state),
      commitment: progress.next.commitment,
    },
    lastRound: lastRound && viewOfRound(lastRound),
    partialRound: progress.partialRound && viewOfRound(progress.partialRound),
    previousId: table.previousId,
    rematchId: rematchIdOf(progress),
    createdAt: new Date(progress.createdAt).toISOString(),
    expiresAt: new Date(progress.expiresAt).toISOString(),
  };
}

/** An empty seat never leads. */
export function leadersAmong(players: Player[]): number[] {
  return leadersOf(players.map((player) => (isEmpty(player) ? null : player.score)));
}

export function viewOfRound({
  number,
  rolls,
  guesses,
  points,
  scores,
  proofs,
  standIns,
}: PlayedRound): Round {
  return { number, rolls, ...(guesses && { guesses }), points, scores, proofs, standIns };
}

export function withLinks(view: View, origin: string): Session {
  const self = `${origin}${API_PATH}/sessions/${view.id}`;
  const live = `${self.replace(/^http/, "ws")}/live`;
  return { ...view, links: { self, rounds: `${self}/rounds`, live, page: `${origin}/s/${view.id}` } };
}

/** Gives a Session as JSON, for a client at that origin. */
export type SessionJson = (origin: string) => string;

/** Writes it once for each origin, however many replies and sockets get it. */
export function sessionJson(view: View): SessionJson {
  const written = new Map<string, string>();
  return (origin) => {
    const json = written.get(origin) ?? JSON.stringify(withLinks(view, origin));
    written.set(origin, json);
    return json;
  };
}
