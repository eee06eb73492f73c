// Coming and going at a table that has a lobby.

import { seatsWhere } from "../games/scores";
import { leavingAbandons } from "./endings";
import { checkNotCopied, findNamed, type Naming } from "./named-person";
import { personName } from "./names";
import { MOST_PEOPLE, peopleAt, stillAt } from "./people";
import { startPlay } from "./play";
import { GAME_OVER, isRefusal, type Refusal, refuse, refuseField } from "./refusal";
import { hasEnoughPlayers } from "./seats";
import {
  type Grant,
  newSeat,
  type Seat,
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
  /** Joins the bench where there is no seat. */
  wait: boolean;
}

export function takeSeat(state: State, caller: Grant, command: SeatTaking): State | Refusal {
  const { table, progress } = state;
  const { name, tokenHash, wait } = command;
  const held = table.grants.find((other) => other.tokenHash === tokenHash);
  if (caller.role === "creator" && held !== caller) {
    return refuse(
      "forbidden",
      "The creator's token can take a seat only for the creator. Send it as `token` too, or use the lobby's token.",
    );
  }
  if (wait && !table.hosts)
    return refuseField("/wait", "Only a table that was created with `hosts` has a bench. Leave `wait` out.");
  const heldIds = held && !(wait && stillAt(table, held.ids).length === 0) ? held.ids : [];
  const isOnePerson =
    held?.role === "guest" || (held?.role === "creator" && table.hosts && heldIds.length <= 1);
  if (held && !isOnePerson) {
    return refuseField(
      "/token",
      `\`token\` is the ${held.role}'s token. Generate a new random token, or leave the field out.`,
    );
  }
  if (heldIds.length > 0) return state;

  const id = table.lastId + 1;
  const others = table.grants.filter((grant) => grant !== held);
  const admitted = withTable(state, {
    lastId: id,
    grants: [...others, { tokenHash, role: held?.role ?? "guest", ids: [id] }],
  });
  if (progress.status === "waiting") return addToSeats(admitted, id, name);
  if (wait) return addToBench(admitted, id, name);
  if (hasEnded(progress)) return GAME_OVER;
  return refuse("no-seat", "The game has started, so you cannot take a seat. You can still watch it.");
}

function addToSeats(state: State, id: number, name: string | null): State {
  const seat = freeSeat(state.table.players);
  const players = state.table.players.toSpliced(seat, 1, newSeat(id, name ?? personName(seat + 1), "human"));
  return withProgress(withTable(state, { players }), { scores: players.map(() => 0) });
}

function addToBench(state: State, id: number, name: string | null): State | Refusal {
  const copied = checkNotCopied(state);
  if (copied) return copied;
  if (peopleAt(state.table).length >= MOST_PEOPLE)
    return refuse("no-seat", `The table is full, with ${MOST_PEOPLE} people. You can still watch it.`);
  const latecomer = { id, name: name ?? personName(id), earlierWins: 0, isLatecomer: true };
  return withTable(state, { bench: [...state.table.bench, latecomer] });
}

/** The lowest empty seat, or else a new one at the end. */
export function freeSeat(players: Seat[]): number {
  return seatsWhere(players, (player) => player.left)[0] ?? players.length;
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

export function leave(state: State, grant: Grant, named: Naming): State | Refusal {
  const { table, progress } = state;
  const found = findNamed(table, grant, named, "leaves");
  if (isRefusal(found)) return found;
  const { seat = -1, benchIndex } = found;
  if (benchIndex !== undefined) {
    const bench = table.bench.toSpliced(benchIndex, 1);
    return checkNotCopied(state) ?? { ...state, table: dropSpentGrants({ ...table, bench }) };
  }
  const player = table.players[seat];
  if (!player || player.left) return state;
  if (hasEnded(progress)) return GAME_OVER;

  const gone: Seat = { ...player, left: grant.ids.some((id) => id === player.id) ? "quit" : "removed" };
  const after = withTable(state, { players: table.players.with(seat, gone) });
  if (!progress.next) return { ...after, table: emptyLeftSeats(after.table) };
  if (leavingAbandons(table.players, [seat])) return withProgress(after, { status: "abandoned", next: null });
  return withProgress(after, { next: { ...progress.next, moves: progress.next.moves.with(seat, null) } });
}

/** Frees the seats that were left for the next guests. Their ids, names and wins go. */
export function emptyLeftSeats(table: Table): Table {
  const players = table.players.map((player) =>
    player.left ? { ...player, id: null, name: null, earlierWins: 0 } : player,
  );
  return dropSpentGrants({ ...table, players });
}

/** A token loses the people who are no longer listed, and a guest's token ends with its person. */
function dropSpentGrants(table: Table): Table {
  const listed = [...table.players, ...table.bench].map(({ id }) => id);
  const grants = table.grants
    .map((grant) => ({ ...grant, ids: grant.ids.filter((id) => listed.includes(id)) }))
    .filter(({ role, ids }) => role !== "guest" || ids.length > 0);
  return { ...table, grants };
}
