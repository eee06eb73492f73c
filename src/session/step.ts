// The whole life of a session as pure functions. Time, seeds and earlier rounds come in through `World`.

import { type Caller, grantOf } from "./access";
import { GAME_OVER, type Move, placeMove } from "./move";
import { isRefusal, type Refusal, refuse } from "./refusal";
import { openRound, playOn } from "./rounds";
import { defaultPersonName } from "./seating";
import {
  type Change,
  type Grant,
  hasEnded,
  type Progress,
  type State,
  seatsOfKind,
  type Table,
  type World,
  withProgress,
} from "./state";

export type Command = Move | { type: "join"; name: string | null } | { type: "stop" };

export function begin(table: Table, world: World): Change {
  const progress: Progress = {
    status: "waiting",
    version: 1,
    scores: table.players.map(() => 0),
    next: null,
    stoppedBy: null,
    rematch: null,
    createdAt: world.now,
    expiresAt: world.now + world.lifetimeMs,
  };
  return playOn(startIfSeated({ table, progress, lastRound: null }, world), world);
}

export function step(state: State, caller: Caller, command: Command, world: World): Change | Refusal {
  const grant = grantOf(state.table, caller);
  if (isRefusal(grant)) return grant;
  const after = obey(state, grant, command, world);
  if (isRefusal(after)) return after;
  return after === state ? { state, played: [] } : playOn(nextVersion(after, world), world);
}

/** Marks a change that everyone can see, which also puts off the expiry. */
export function nextVersion(state: State, world: World): State {
  return withProgress(state, {
    version: state.progress.version + 1,
    expiresAt: world.now + world.lifetimeMs,
  });
}

function obey(state: State, grant: Grant, command: Command, world: World): State | Refusal {
  if (command.type === "join") return join(state, grant, command.name, world);
  if (command.type === "stop") return stop(state, grant);
  return placeMove(state, grant, command, world);
}

function join(state: State, grant: Grant, name: string | null, world: World): State | Refusal {
  if (grant.role === "creator") {
    return refuse("forbidden", "The creator's token cannot join. Use the token of the seat's invite.");
  }
  const seat = seatsOfKind(state.table.players, "open").find((open) => grant.seats.includes(open));
  if (seat === undefined) return state;
  if (hasEnded(state.progress.status)) return GAME_OVER;
  const players = state.table.players.with(seat, { name: name ?? defaultPersonName(seat), kind: "human" });
  return startIfSeated({ ...state, table: { ...state.table, players } }, world);
}

function stop(state: State, grant: Grant): State {
  if (hasEnded(state.progress.status)) return state;
  const isCutShort = state.table.totalRounds !== null || state.progress.status === "waiting";
  return withProgress(state, {
    status: isCutShort ? "abandoned" : "finished",
    next: null,
    stoppedBy: grant.seats,
  });
}

function startIfSeated(state: State, world: World): State {
  return seatsOfKind(state.table.players, "open").length > 0 ? state : openRound(state, world);
}
