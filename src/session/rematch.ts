import { type Caller, grantOf } from "./access";
import { isRefusal, type Refusal, refuse } from "./refusal";
import { hasEnded, type State, seatsOfKind, type World, withProgress } from "./state";
import { nextVersion } from "./step";

export function checkRematch(state: State, caller: Caller): Refusal | null {
  const grant = grantOf(state.table, caller);
  if (isRefusal(grant)) return grant;
  if (!hasEnded(state.progress.status)) {
    return refuse("game-not-over", "This game has not ended. Finish or stop it, then ask for the rematch.");
  }
  if (seatsOfKind(state.table.players, "open").length > 0) {
    return refuse(
      "not-started",
      "A seat was never joined, so there is nobody to play again. Create a new session.",
    );
  }
  return null;
}

/** Nobody sees a reserved id, so the version stays. */
export function reserveRematch(state: State, id: string): State {
  return withProgress(state, { rematch: { id, published: false } });
}

export function publishRematch(state: State, id: string, world: World): State {
  return nextVersion(withProgress(state, { rematch: { id, published: true } }), world);
}
