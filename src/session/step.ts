// The whole life of a session as pure functions. Time, seeds and earlier rounds come in through `World`.

import { type Caller, checkPermission, grantOf } from "./access";
import { leave, type SeatTaking, start, takeSeat } from "./lobby";
import { type Move, placeMove } from "./move";
import type { Action } from "./permissions";
import { playOn, startPlay } from "./play";
import { isRefusal, type Refusal, refuse } from "./refusal";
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
  tableFacts,
  type World,
  withLeaversOut,
  withProgress,
} from "./state";
import { stop } from "./stop";

export type Command =
  | Move
  | StandIn
  | SeatTaking
  | Renaming
  | { type: "leave"; player: number | null }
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
    droppedMoves: [],
    renamedAt: {},
    partialRound: null,
    droppedRound: null,
    outSeats: [],
    stoppedBy: null,
    hasResult: false,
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
    checkPermission(actionOf(command, grant), grant, tableFacts(state)) ??
    applyCommand(state, grant, command, world);
  if (isRefusal(outcome)) {
    const isTooLate = ["game-over", "out-of-date"].includes(outcome.refused);
    return (isTooLate && refuseAfterRematch(state, grant, command)) || outcome;
  }
  const { state: after, seat } = "seat" in outcome ? outcome : { state: outcome, seat: undefined };
  if (after === state) return { state, played: [], seat };
  const tooLate = refuseAfterRematch(state, grant, command);
  if (tooLate) return tooLate;
  return { ...advance(nextVersion(withLeaversOut(after), world), world), seat };
}

/**
 * The next game has a copy of this table, which a change made here would not reach. So this game takes
 * no more changes, except that its creator may correct a name in its result.
 */
function refuseAfterRematch(
  { progress: { rematch } }: State,
  { role }: Grant,
  command: Command,
): Refusal | null {
  if (!rematch) return null;
  if (!rematch.published)
    return refuse("unavailable", "The next game is being made, and nothing was changed. Try again shortly.");
  if (role === "creator" && command.type === "rename" && command.player !== null) return null;
  return refuse(
    "game-over",
    "The table has moved on. Send this to the next game, whose id is in `rematchId`.",
  );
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
  return playOn(isDueToStart(state) ? startPlay(state, world) : state, world);
}

/** For a migrated game that no longer waits for anybody. Nobody changed it, so its expiry stays. */
export function startOverdue(state: State, world: World): Change {
  return advance(withProgress(state, { version: state.progress.version + 1 }), world);
}

export function isDueToStart({ table: { lobby, players }, progress }: State): boolean {
  return progress.status === "waiting" && (!lobby || presentOf(players).length === lobby.maxPlayers);
}

function actionOf(command: Command, { ids }: Grant): Action {
  const isOther = "player" in command && command.player !== null && !ids.includes(command.player);
  if (command.type === "leave") return isOther ? "remove" : "leave";
  if (command.type === "rename") return isOther ? "rename-other" : "rename";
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
  if (command.type === "leave") return leave(state, grant, command.player);
  if (command.type === "start") return start(state, world);
  if (command.type === "stop") return stop(state, grant);
  return placeMove(state, grant, command, world);
}
