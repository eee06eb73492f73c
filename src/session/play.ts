// Carries a game forward: a seed for each turn, the rules' verdict on it, and the totals.

import { diceFrom } from "../fairness/dice";
import { commitmentTo } from "../fairness/seed";
import type { Play } from "../games/game";
import { isLastRound } from "../games/length";
import { gameById, type Roll } from "../games/registry";
import { seatsWhere } from "../games/scores";
import { addTurn, startsTogether } from "../games/turns";
import type { TurnProof } from "./public";
import { presentOf } from "./seats";
import {
  type Change,
  occupantsOf,
  type PlayedRound,
  type State,
  turnsIn,
  type World,
  withProgress,
} from "./state";

export function startPlay(state: State, world: World): State {
  const { game, players } = state.table;
  const rollsTogether = startsTogether(gameById(game), presentOf(players).length);
  return openTurn(withProgress(state, { rollsTogether }), world);
}

/** Commits to a seed for the coming turn. */
function openTurn(state: State, world: World): State {
  const seed = world.newSeed();
  const moves = state.table.players.map(() => null);
  return withProgress(state, { status: "playing", next: { seed, commitment: commitmentTo(seed), moves } });
}

/** Plays for as long as no person is awaited: one turn after its last move, a whole game between computers. */
export function playOn(start: State, world: World): Change {
  const turns = turnsIn(start);
  const occupants = occupantsOf(start.table.players);
  const played: PlayedRound[] = [];
  let state = start;
  while (state.progress.next) {
    const { next, partialRound } = state.progress;
    const movers = turns.movers(occupants, partialRound);
    if (!movers && partialRound) {
      played.push(partialRound);
      state = completeRound(state, partialRound);
    } else if (movers?.every((seat) => next.moves[seat])) {
      const entropy = next.moves.map((move) => move?.entropy ?? "");
      const guesses = next.moves.map((move) => move?.guess ?? null);
      const standIns = seatsWhere(next.moves, (move) => move?.isStandIn);
      const play = turns.playTurn(diceFrom(next.seed, entropy), { occupants, movers, standIns, guesses });
      const proof = { commitment: next.commitment, seed: next.seed, entropy, rollCount: play.rolls.length };
      state = openTurn(recordTurn(state, play, proof, standIns), world);
    } else break;
  }
  return { state, played };
}

function recordTurn(state: State, play: Play<Roll>, proof: TurnProof, standIns: number[]): State {
  const soFar = state.progress.partialRound;
  const partialRound = {
    ...addTurn(soFar, play, state.lastRound),
    proofs: [...(soFar?.proofs ?? []), proof],
    standIns: [...(soFar?.standIns ?? []), ...standIns],
  };
  return withProgress(state, { scores: partialRound.scores, partialRound });
}

/** The coming turn's commitment stays, and serves the next round. */
function completeRound(state: State, round: PlayedRound): State {
  const ending = isLastRound(state.table, round.number, round.scores) && {
    status: "finished" as const,
    hasResult: true,
    next: null,
  };
  return { ...withProgress(state, { partialRound: null, ...ending }), lastRound: round };
}
