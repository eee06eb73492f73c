// The public view, which is all that a client gets of a session's state. It is built field by field and
// never copied, so a secret that is added to the state stays secret unless someone lists it here.

import { gameById } from "../games/registry";
import { leadingSeats, winningSeats } from "./endings";
import { API_PATH } from "./paths";
import type { Round, Session, View } from "./public";
import { standingsOf, winsOf } from "./standings";
import { awaitedSeats, type PlayedRound, rematchIdOf, roundsPlayed, type State } from "./state";

export function viewOf(id: string, state: State): View {
  const { table, progress, lastRound } = state;
  const { status, hasResult, stoppedBy } = progress;
  const players = table.players.map(({ id, name, kind, left }, seat) => ({
    seat,
    id,
    name,
    kind,
    score: progress.scores[seat] ?? 0,
    left,
    isOut: progress.outSeats.includes(seat),
  }));
  const leaders = leadingSeats(players);
  const winners = winningSeats({ status, hasResult, stoppedBy, leaders, players });
  // A game that was stopped before its first round has winners, but counts for nobody.
  const standings = standingsOf(table, lastRound ? winners : []);
  return {
    id,
    game: table.game,
    status,
    version: progress.version,
    players: players.map((player) => ({ ...player, wins: winsOf(standings, player.id) })),
    bench: table.bench.map(({ id, name, isLatecomer }) => ({
      id,
      name,
      wins: winsOf(standings, id),
      isLatecomer,
    })),
    standings,
    maxPlayers: table.lobby?.maxPlayers ?? null,
    hosts: table.lobby?.hosts ?? null,
    rollsTogether: progress.rollsTogether,
    roundsPlayed: roundsPlayed(state),
    totalRounds: table.totalRounds,
    targetScore: table.targetScore,
    leaders,
    winners,
    hasResult,
    stoppedBy,
    next: progress.next && {
      round: roundsPlayed(state) + 1,
      move: gameById(table.game).move,
      waitingFor: awaitedSeats(state),
      commitment: progress.next.commitment,
    },
    lastRound: lastRound && viewOfRound(lastRound),
    partialRound: progress.partialRound && viewOfRound(progress.partialRound),
    droppedRound: progress.droppedRound?.number ?? null,
    previousId: table.previousId,
    rematchId: rematchIdOf(progress),
    createdAt: new Date(progress.createdAt).toISOString(),
    expiresAt: new Date(progress.expiresAt).toISOString(),
  };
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
