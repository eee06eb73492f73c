import { authorize, type Caller } from "./access";
import { emptyLeftSeats } from "./lobby";
import { isRefusal, type Refusal, refuse } from "./refusal";
import { type State, type Table, type World, withProgress } from "./state";
import { hasEnded } from "./status";
import { nextVersion } from "./step";

export function checkRematch({ table, progress }: State, caller: Caller): Refusal | null {
  const grant = authorize("rematch", caller, table);
  if (isRefusal(grant)) return grant;
  if (!hasEnded(progress)) {
    return refuse("game-not-over", "This game has not ended. Finish or stop it, then ask for the rematch.");
  }
  if (table.players.some((player) => player.kind === "open")) {
    return refuse(
      "not-started",
      "A seat was never joined, so there is nobody to play again. Create a new session.",
    );
  }
  return null;
}

export function rematchTable(table: Table): Table {
  return { ...emptyLeftSeats(table), isRematch: true };
}

/** Nobody sees a reserved id, so the version stays. */
export function reserveRematch(state: State, id: string): State {
  return withProgress(state, { rematch: { id, published: false } });
}

export function publishRematch(state: State, id: string, world: World): State {
  return nextVersion(withProgress(state, { rematch: { id, published: true } }), world);
}
