// Coming and going at a table that has a lobby.

import { seatsWhere } from "../games/scores";
import { personName } from "./names";
import { openTurn } from "./play";
import { GAME_OVER, type Refusal, refuse, refuseField } from "./refusal";
import { hasEnoughPlayers } from "./seats";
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

export interface SeatTaking {
  type: "take-seat";
  name: string | null;
  /** Of the token that the guest will hold. */
  tokenHash: string;
}

export function takeSeat(state: State, { name, tokenHash }: SeatTaking): SeatChange | Refusal {
  const { players, grants } = state.table;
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

export function start(state: State, world: World): State | Refusal {
  if (hasEnded(state.progress)) return GAME_OVER;
  if (state.progress.status === "playing") return state;
  if (!hasEnoughPlayers(state.table.players)) {
    return refuse(
      "too-few-players",
      "A game needs two people. Share the lobby's link, and start once they are seated.",
    );
  }
  return openTurn(state, world);
}

export function leave(state: State, grant: Grant, named: number | null): State | Refusal {
  const { table, progress } = state;
  const seat = named ?? (grant.seats.length === 1 ? grant.seats[0] : undefined);
  if (seat === undefined)
    return refuseField("/seat", "This token does not hold exactly one seat. Say which leaves, in `seat`.");
  const player = table.players[seat];
  if (!player)
    return refuseField("/seat", `There is no seat ${seat}. The session's \`players\` lists the seats.`);
  if (player.left) return state;
  if (hasEnded(progress)) return GAME_OVER;

  const gone: Seat = { ...player, left: grant.seats.includes(seat) ? "quit" : "removed" };
  const after = withTable(state, { players: table.players.with(seat, gone) });
  if (!progress.next) return { ...after, table: emptyLeftSeats(after.table) };
  if (!hasEnoughPlayers(after.table.players)) return withProgress(after, { status: "abandoned", next: null });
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
