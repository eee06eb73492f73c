// The whole life of a session as pure functions. Time, seeds and earlier rounds come in through `World`.

import { type Caller, checkPermission, grantOf } from "./access";
import { hasOpenSeat, stopAbandons } from "./endings";
import { leave, type SeatTaking, start, takeSeat } from "./lobby";
import { type Move, placeMove } from "./move";
import { isOwn, type Naming } from "./named-person";
import { personName } from "./names";
import { seatsOf } from "./people";
import type { Action } from "./permissions";
import { playOn, startPlay } from "./play";
import { GAME_OVER, isRefusal, type Refusal } from "./refusal";
import { type Renaming, rename } from "./rename";
import { presentOf } from "./seats";
import { type StandIn, standIn } from "./stand-in";
import {
  type Change,
  type Grant,
  type Progress,
  type SeatChange,
  type State,
  type Table,
  type World,
  withProgress,
  withTable,
} from "./state";
import { hasEnded } from "./status";

export type Command =
  | Move
  | StandIn
  | SeatTaking
  | Renaming
  | { type: "join"; name: string | null }
  | ({ type: "leave" } & Naming)
  | { type: "start" }
  | { type: "stop" };

export interface Step extends Change {
  /** The seat that moved. */
  seat?: number;
}

export function begin(table: Table, world: World): Change {
  const progress: Progress = {
    status: "waiting",
    version: 1,
    scores: table.players.map(() => 0),
    rollsTogether: false,
    next: null,
    partialRound: null,
    stoppedBy: null,
    rematch: null,
    createdAt: world.now,
    expiresAt: world.now + world.lifetimeMs,
  };
  return advance({ table, progress, lastRound: null }, world);
}

export function step(state: State, caller: Caller, command: Command, world: World): Step | Refusal {
  const grant = grantOf(state.table, caller);
  if (isRefusal(grant)) return grant;
  const outcome =
    checkPermission(actionOf(command, grant, state.table), grant, state.table) ??
    applyCommand(state, grant, command, world);
  if (isRefusal(outcome)) return outcome;
  const { state: after, seat } = "seat" in outcome ? outcome : { state: outcome, seat: undefined };
  return after === state
    ? { state, played: [], seat }
    : { ...advance(nextVersion(after, world), world), seat };
}

/** Marks a change that everyone can see, which also puts off the expiry. */
export function nextVersion(state: State, world: World): State {
  return withProgress(state, {
    version: state.progress.version + 1,
    expiresAt: world.now + world.lifetimeMs,
  });
}

/** Does all that needs no further command: starts a full table, and plays a turn that waits for nobody. */
function advance(state: State, world: World): Change {
  const isDue = state.progress.status === "waiting" && isFull(state.table);
  return playOn(isDue ? startPlay(state, world) : state, world);
}

function isFull(table: Table): boolean {
  if (table.maxPlayers !== null) return presentOf(table.players).length === table.maxPlayers;
  return !hasOpenSeat(table.players);
}

function actionOf(command: Command, grant: Grant, table: Table): Action {
  if (command.type === "leave") return isOwn(command, grant, table) ? "leave" : "remove";
  if (command.type === "rename") return isOwn(command, grant, table) ? "rename" : "rename-other";
  return command.type === "roll" || command.type === "guess" ? "move" : command.type;
}

function applyCommand(
  state: State,
  grant: Grant,
  command: Command,
  world: World,
): State | SeatChange | Refusal {
  if (command.type === "take-seat") return takeSeat(state, grant, command);
  if (command.type === "stand-in") return standIn(state, command);
  if (command.type === "rename") return rename(state, grant, command);
  if (command.type === "join") return join(state, grant, command.name);
  if (command.type === "leave") return leave(state, grant, command);
  if (command.type === "start") return start(state, world);
  if (command.type === "stop") return stop(state, grant);
  return placeMove(state, grant, command, world);
}

function join(state: State, grant: Grant, name: string | null): State | Refusal {
  const { players } = state.table;
  const [seat = -1] = seatsOf(state.table, grant.ids);
  const open = players[seat];
  if (open?.kind !== "open") return state;
  if (hasEnded(state.progress)) return GAME_OVER;
  return withTable(state, {
    players: players.with(seat, { ...open, name: name ?? personName(seat + 1), kind: "human" }),
  });
}

function stop(state: State, grant: Grant): State | Refusal {
  if (hasEnded(state.progress)) return state;
  return withProgress(state, {
    status: stopAbandons(state.table, state.progress.status) ? "abandoned" : "finished",
    next: null,
    stoppedBy: seatsOf(state.table, grant.ids),
  });
}
