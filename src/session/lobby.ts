// Coming and going at a table that has a lobby.

import { seatsWhere } from "../games/scores";
import { personName, presentOf } from "./names";
import { openTurn } from "./play";
import { GAME_OVER, type Refusal, refuse, refuseField } from "./refusal";
import {
  type Grant,
  type Seat,
  type SeatChange,
  type State,
  type Table,
  type World,
  withProgress,
  withTable,
} from "./state";
import { hasEnded } from "./status";

const NO_LOBBY = refuse(
  "forbidden",
  "This session has no lobby. To have one, create a session with `maxPlayers`.",
);

export interface SeatTaking {
  type: "take-seat";
  name: string | null;
  /** Of the token that the guest will hold. */
  tokenHash: string;
}

export function takeSeat(state: State, grant: Grant, { name, tokenHash }: SeatTaking): SeatChange | Refusal {
  const { players, grants, maxPlayers } = state.table;
  if (maxPlayers === null) return NO_LOBBY;
  if (grant.role !== "lobby")
    return refuse("forbidden", "A seat is taken with the lobby's token, from its link.");

  const held = grants.find((other) => other.tokenHash === tokenHash);
  if (held) {
    const [seat] = held.seats;
    if (held.role === "guest" && seat !== undefined) return { state, seat };
    return refuseField(
      "/token",
      `\`token\` is the ${held.role}'s. Make a random one of your own, or leave it out.`,
    );
  }
  if (hasEnded(state.progress)) return GAME_OVER;
  if (state.progress.status === "playing") {
    return refuse("no-seat", "The game has started, so no seat can be taken. You can still watch it.");
  }

  const [seat = players.length] = seatsWhere(players, (player) => player.left);
  const seated = withTable(state, {
    players: players.toSpliced(seat, 1, { name: name ?? personName(seat), kind: "human", left: null }),
    grants: [...grants, { tokenHash, role: "guest", seats: [seat] }],
  });
  return { state: withProgress(seated, { scores: seated.table.players.map(() => 0) }), seat };
}

export function start(state: State, grant: Grant, world: World): State | Refusal {
  const { maxPlayers, isRematch } = state.table;
  if (maxPlayers === null) return NO_LOBBY;
  if (grant.role !== "creator" && !(isRematch && grant.role === "guest")) {
    return refuse(
      "forbidden",
      "Only the creator's token starts the game; in a rematch, any seat's does too.",
    );
  }
  if (hasEnded(state.progress)) return GAME_OVER;
  if (state.progress.status === "playing") return state;
  if (presentOf(state.table.players).length < 2) {
    return refuse(
      "too-few-players",
      "A game needs two people. Share the lobby's link, and start once they are seated.",
    );
  }
  return openTurn(state, world);
}

export function leave(state: State, grant: Grant, named: number | null): State | Refusal {
  const { table, progress } = state;
  if (table.maxPlayers === null) return NO_LOBBY;
  const seat = named ?? (grant.seats.length === 1 ? grant.seats[0] : undefined);
  if (seat === undefined)
    return refuseField("/seat", "This token does not hold exactly one seat. Say which leaves, in `seat`.");
  const isOwn = grant.seats.includes(seat);
  if (!isOwn && grant.role !== "creator") {
    return refuse(
      "forbidden",
      `This token does not hold seat ${seat}. Only the creator's removes another player.`,
    );
  }
  const player = table.players[seat];
  if (!player)
    return refuseField("/seat", `There is no seat ${seat}. The session's \`players\` lists the seats.`);
  if (player.left) return state;
  if (hasEnded(progress)) return GAME_OVER;

  const gone: Seat = { ...player, left: isOwn ? "quit" : "removed" };
  const after = withTable(state, { players: table.players.with(seat, gone) });
  if (!progress.next) return { ...after, table: emptyLeftSeats(after.table) };
  if (presentOf(after.table.players).length < 2)
    return withProgress(after, { status: "abandoned", next: null });
  return withProgress(after, { next: { ...progress.next, moves: progress.next.moves.with(seat, null) } });
}

/** Frees the seats that were left for the next guests: their names go, and so do the tokens' rights to them. */
export function emptyLeftSeats(table: Table): Table {
  const players = table.players.map((player) => (player.left ? { ...player, name: null } : player));
  const grants = table.grants
    .map((grant) => ({ ...grant, seats: grant.seats.filter((seat) => !players[seat]?.left) }))
    .filter(({ role, seats }) => role !== "guest" || seats.length > 0);
  return { ...table, players, grants };
}
