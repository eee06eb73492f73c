// The one way out for a session's state. It is built field by field, never copied and then blanked,
// so a secret that is added to the state stays secret unless someone lists it here.

import type { Kind, MoveName } from "../games/game";
import { gameById } from "../games/registry";
import { leadersOf } from "../games/scores";
import { awaitedSeats, type Round, roundsPlayed, type State, type Status } from "./state";

export const API_PATH = "/api/v1";

export interface View {
  id: string;
  game: string;
  status: Status;
  version: number;
  players: { seat: number; name: string | null; kind: Kind; score: number }[];
  roundsPlayed: number;
  totalRounds: number | null;
  leaders: number[];
  winners: number[];
  stoppedBy: number[] | null;
  next: { round: number; move: MoveName; waitingFor: number[]; commitment: string } | null;
  lastRound: Round | null;
  rematchId: string | null;
  createdAt: string;
  expiresAt: string;
}

/** The view as one client gets it, with links to the origin that it used. */
export interface Session extends View {
  links: { self: string; rounds: string; live: string; page: string };
}

export function viewOf(id: string, state: State): View {
  const { table, progress } = state;
  const leaders = leadersOf(progress.scores);
  return {
    id,
    game: table.game,
    status: progress.status,
    version: progress.version,
    players: table.players.map(({ name, kind }, seat) => ({
      seat,
      name,
      kind,
      score: progress.scores[seat] ?? 0,
    })),
    roundsPlayed: roundsPlayed(state),
    totalRounds: table.totalRounds,
    leaders,
    winners: progress.status === "finished" ? leaders : [],
    stoppedBy: progress.stoppedBy,
    next: progress.next && {
      round: roundsPlayed(state) + 1,
      move: gameById(table.game).move,
      waitingFor: awaitedSeats(state),
      commitment: progress.next.commitment,
    },
    lastRound: state.lastRound,
    rematchId: progress.rematch?.published ? progress.rematch.id : null,
    createdAt: new Date(progress.createdAt).toISOString(),
    expiresAt: new Date(progress.expiresAt).toISOString(),
  };
}

export function withLinks(view: View, origin: string): Session {
  const self = `${origin}${API_PATH}/sessions/${view.id}`;
  const live = `${self.replace(/^http/, "ws")}/live`;
  return { ...view, links: { self, rounds: `${self}/rounds`, live, page: `${origin}/s/${view.id}` } };
}
