import { authorize, type Caller } from "./access";
import { hasOpenSeat } from "./endings";
import { nextTable } from "./next-table";
import { isRefusal, type Refusal, refuse } from "./refusal";
import { type Choices, type State, type Table, type World, withProgress } from "./state";
import { hasEnded } from "./status";
import { nextVersion } from "./step";

export const NO_CHOICES: Choices = {
  game: null,
  totalRounds: null,
  targetScore: null,
  without: null,
  lineup: null,
};

export interface RematchPlan {
  choices: Choices;
  table: Table;
}

/** The first call decides: once a rematch is reserved, later choices are not even checked. */
export function planRematch(id: string, state: State, caller: Caller, asked: Choices): RematchPlan | Refusal {
  const { rematch } = state.progress;
  const isChoosing = !rematch && Object.values(asked).some((choice) => choice !== null);
  const grant = authorize(isChoosing ? "choose-next" : "rematch", caller, state.table);
  if (isRefusal(grant)) return grant;
  if (!hasEnded(state.progress)) {
    return refuse("game-not-over", "This game has not ended. Finish or stop it, then ask for the rematch.");
  }
  if (hasOpenSeat(state.table.players)) {
    return refuse(
      "not-started",
      "Nobody joined an open seat, so this game cannot have a rematch. Create a new session.",
    );
  }
  const choices = rematch?.choices ?? asked;
  const table = nextTable(id, state, choices);
  return isRefusal(table) ? table : { choices, table };
}

/** Nobody sees a reserved id, so the version stays. */
export function reserveRematch(state: State, id: string, choices: Choices): State {
  return withProgress(state, { rematch: { id, published: false, choices } });
}

export function publishRematch(state: State, id: string, world: World): State {
  const choices = state.progress.rematch?.choices ?? NO_CHOICES;
  return nextVersion(withProgress(state, { rematch: { id, published: true, choices } }), world);
}
