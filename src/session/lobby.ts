// Coming and going at a table that has a lobby.

import { seatsWhere } from "../games/scores";
import { dropPendingMoves } from "./dropped-moves";
import { leavingAbandons } from "./endings";
import { namedId } from "./named-person";
import { personName } from "./names";
import { MOST_PEOPLE, peopleAt, seatsOf, stillAt } from "./people";
import { startPlay } from "./play";
import { GAME_OVER, isRefusal, type Refusal, refuse, refuseField } from "./refusal";
import { hasEnoughPlayers, isEmpty } from "./seats";
import { trimWinners } from "./standings";
import {
  type Grant,
  newSeat,
  type Seat,
  type State,
  type Table,
  type Winner,
  type World,
  withProgress,
  withTable,
} from "./state";
import { hasEnded } from "./status";
import { stop } from "./stop";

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
      "The creator's token can take a seat only for the creator. Send it as `token` too, or use the lobby's code.",
    );
  }
  const present = stillAt(table, held?.ids ?? []);
  // A token stands for one person here: the code stands for nobody, and a shared device's token for several.
  if (held && (held.role === "lobby" || present.length > 1)) {
    return refuseField(
      "/token",
      `\`token\` is the ${held.role}'s token. Generate a new random token, or leave the field out.`,
    );
  }
  if (present.length > 0) return state;

  const former = formerSelf(table, tokenHash, held);
  const id = former?.id ?? table.lastId + 1;
  // The token may still hold a seat that it left in this game. It keeps that id beside the one that it joins with,
  // so that a stop by this token still counts against that seat.
  const ids = [...new Set(held?.ids).add(id)];
  const grant = { tokenHash, role: held?.role ?? "guest", ids };
  const grants = [...table.grants.filter((other) => other !== held), grant];
  const admitted = withTable(state, { lastId: Math.max(id, table.lastId), grants });
  if (progress.status === "waiting") return addToSeats(admitted, id, former?.name ?? name);
  if (wait) return addToBench(admitted, id, former?.name ?? name);
  const fix = "To wait on the bench for the next game, send `wait: true`.";
  return hasEnded(progress)
    ? refuse("game-over", `This game has ended. ${fix}`)
    : refuse("no-seat", `The game has started. ${fix}`);
}

/** The one person who held this token before they went, if the table still knows them. */
function formerSelf(
  { players, earlierWinners }: Table,
  tokenHash: string,
  held?: Grant,
): Seat | Winner | undefined {
  const known = [
    ...players.filter(({ id }) => id && held?.ids.includes(id)),
    ...earlierWinners.filter((winner) => winner.tokenHash === tokenHash),
  ];
  return known.every(({ id }) => id === known[0]?.id) ? known[0] : undefined;
}

function addToSeats(state: State, id: number, name: string | null): State {
  const seat = freeSeat(state.table.players);
  const players = state.table.players.toSpliced(seat, 1, newSeat(id, name ?? personName(seat + 1), "human"));
  return withProgress(withTable(state, { players }), { scores: players.map(() => 0) });
}

function addToBench(state: State, id: number, name: string | null): State | Refusal {
  if (peopleAt(state.table).length >= MOST_PEOPLE)
    return refuse("no-seat", `The table is full, with ${MOST_PEOPLE} people. You can still watch it.`);
  const latecomer = { id, name: name ?? personName(id), isLatecomer: true };
  return withTable(state, { bench: [...state.table.bench, latecomer] });
}

/** The lowest empty seat, or else a new one at the end. */
export function freeSeat(players: Seat[]): number {
  return seatsWhere(players, isEmpty)[0] ?? players.length;
}

export function start(state: State, world: World): State | Refusal {
  if (hasEnded(state.progress)) return GAME_OVER;
  if (state.progress.status === "playing") return state;
  if (!hasEnoughPlayers(state.table.players)) {
    return refuse(
      "too-few-players",
      "A game needs two people. Share the lobby's code, and start once they are seated.",
    );
  }
  return startPlay(state, world);
}

export function leave(state: State, grant: Grant, named: number | null): State | Refusal {
  const { table, progress } = state;
  // The creator's token outlasts its people, so it can repeat its leave.
  if (named === null && stillAt(table, grant.ids).length === 0) return state;
  const id = namedId(table, grant, named);
  if (isRefusal(id)) return id;
  const bench = table.bench.filter((person) => person.id !== id);
  if (bench.length < table.bench.length) return { ...state, table: forgetUnlisted({ ...table, bench }) };
  const [seat = -1] = seatsOf(table, [id]);
  const player = table.players[seat];
  if (!player || player.left) return state;

  const gone: Seat = { ...player, left: grant.ids.includes(id) ? "quit" : "removed" };
  const players = table.players.with(seat, gone);
  if (progress.status === "waiting") return { ...state, table: emptyLeftSeats({ ...table, players }) };
  // The stop comes first, so that this person is not out. Otherwise a duel's loser could remove its winner.
  const after = leavingAbandons(table.players, [seat]) ? stop(state, grant) : dropPendingMoves(state, seat);
  return withTable(after, { players });
}

/** Frees the seats that were left for the next guests. */
export function emptyLeftSeats(table: Table): Table {
  const players = table.players.map((player) => (player.left ? { ...player, id: null, name: null } : player));
  return forgetUnlisted({ ...table, players });
}

/** A token loses the people who are no longer listed, and a guest's token ends with its person. Their wins stay. */
function forgetUnlisted(table: Table): Table {
  const listed = [...table.players, ...table.bench].map(({ id }) => id);
  const grants = table.grants
    .map((grant) => ({ ...grant, ids: grant.ids.filter((id) => listed.includes(id)) }))
    .filter(({ role, ids }) => role !== "guest" || ids.length > 0);
  return { ...table, grants, earlierWinners: trimWinners(table) };
}
