// Coming and going at a table that has a lobby.

import { seatsWhere } from "../games/scores";
import { namedSeat } from "./named-seat";
import { personName } from "./names";
import { startPlay } from "./play";
import { GAME_OVER, isRefusal, type Refusal, refuse, refuseField } from "./refusal";
import { hasEnoughPlayers } from "./seats";
import {
  type Grant,
  newSeat,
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
  /** Of the token that the player will hold. */
  tokenHash: string;
}

export function takeSeat(state: State, caller: Grant, { name, tokenHash }: SeatTaking): SeatChange | Refusal {
  const { players, grants, hosts } = state.table;
  const held = grants.find((other) => other.tokenHash === tokenHash);
  if (caller.role === "creator" && held !== caller) {
    return refuse(
      "forbidden",
      "The creator's token can take a seat only for the creator. Send it as `token` too, or use the lobby's token.",
    );
  }
  const isOnePerson = held?.role === "guest" || (held?.role === "creator" && hosts && held.seats.length <= 1);
  if (held && !isOnePerson) {
    return refuseField(
      "/token",
      `\`token\` is the ${held.role}'s token. Generate a new random token, or leave the field out.`,
    );
  }
  if (held?.seats[0] !== undefined) return { state, seat: held.seats[0] };
  if (hasEnded(state.progress)) return GAME_OVER;
  if (state.progress.status === "playing") {
    return refuse("no-seat", "The game has started, so you cannot take a seat. You can still watch it.");
  }

  const [seat = players.length] = seatsWhere(players, (player) => player.left);
  const seated = withTable(state, {
    players: players.toSpliced(seat, 1, newSeat(name ?? personName(seat), "human")),
    grants: [
      ...grants.filter((grant) => grant !== held),
      { tokenHash, role: held?.role ?? "guest", seats: [seat] },
    ],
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
  return startPlay(state, world);
}

export function leave(state: State, grant: Grant, named: number | null): State | Refusal {
  const { table, progress } = state;
  const found = namedSeat(table, grant, named, "leaves");
  if (isRefusal(found)) return found;
  const { seat, player } = found;
  if (player.left) return state;
  if (hasEnded(progress)) return GAME_OVER;

  const gone: Seat = { ...player, left: grant.seats.includes(seat) ? "quit" : "removed" };
  const after = withTable(state, { players: table.players.with(seat, gone) });
  if (!progress.next) return { ...after, table: emptyLeftSeats(after.table) };
  if (!hasEnoughPlayers(after.table.players)) return withProgress(after, { status: "abandoned", next: null });
  return withProgress(after, { next: { ...progress.next, moves: progress.next.moves.with(seat, null) } });
}

/** Frees the seats that were left for the next guests: their names and wins go, and so do the tokens' rights to them. */
export function emptyLeftSeats(table: Table): Table {
  const players = table.players.map((player) =>
    player.left ? { ...player, name: null, earlierWins: 0 } : player,
  );
  const grants = table.grants
    .map((grant) => ({ ...grant, seats: grant.seats.filter((seat) => !players[seat]?.left) }))
    .filter(({ role, seats }) => role !== "guest" || seats.length > 0);
  return { ...table, players, grants };
}
