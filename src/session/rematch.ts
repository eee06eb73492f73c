import { type Caller, checkPermission, grantOf } from "./access";
import { nextTable } from "./next-table";
import { isRefusal, type Refusal, refuse } from "./refusal";
import { type Choices, type Rematch, type State, tableFacts, type World, withProgress } from "./state";
import { hasEnded } from "./status";
import { nextVersion } from "./step";

/**
 * The first call decides: once a rematch is reserved, later choices are not even checked.
 * Nobody sees a reserved id, so the version stays.
 */
export function reserveRematch(
  id: string,
  state: State,
  caller: Caller,
  choices: Choices,
  nextId: string,
): State | Refusal {
  const grant = grantOf(state.table, caller);
  if (isRefusal(grant)) return grant;
  const isChoosing = !state.progress.rematch && Object.values(choices).some((choice) => choice !== null);
  const forbidden = checkPermission(isChoosing ? "choose-next" : "rematch", grant, tableFacts(state));
  if (forbidden || state.progress.rematch) return forbidden ?? state;
  if (!hasEnded(state.progress))
    return refuse("game-not-over", "This game has not ended. Finish or stop it, then ask for the rematch.");
  const rematch = { id: nextId, published: false, choices };
  const table = nextTable(id, state, rematch);
  return isRefusal(table) ? table : withProgress(state, { rematch });
}

export function publishRematch(state: State, rematch: Rematch, world: World): State {
  return nextVersion(withProgress(state, { rematch: { ...rematch, published: true } }), world);
}
