import { diceFrom } from "../fairness/dice";
import { commitmentTo } from "../fairness/seed";
import { gameById } from "../games/registry";
import {
  awaitedSeats,
  type Change,
  type Round,
  roundsPlayed,
  type State,
  type World,
  withProgress,
} from "./state";

/** A session of no fixed length finishes here, which bounds what it can store. */
const ROUND_LIMIT = 10_000;

/** The most rounds in one reply. */
export const PAGE_LIMIT = 200;

/** Commits to the coming round's seed, or finishes the game after its last round. */
export function openRound(state: State, world: World): State {
  if (roundsPlayed(state) >= (state.table.totalRounds ?? ROUND_LIMIT)) {
    return withProgress(state, { status: "finished", next: null });
  }
  const seed = world.newSeed();
  const moves = state.table.players.map(() => null);
  return withProgress(state, { status: "playing", next: { seed, commitment: commitmentTo(seed), moves } });
}

/** Plays rounds for as long as no person is awaited: one after a last move, all of them between computers. */
export function playOn(start: State, world: World): Change {
  const played: Round[] = [];
  let state = start;
  while (state.progress.next && awaitedSeats(state).length === 0) {
    const { seed, commitment, moves } = state.progress.next;
    const entropy = moves.map((move) => move?.entropy ?? "");
    const guesses = moves.map((move) => move?.guess ?? null);
    const play = gameById(state.table.game).play(diceFrom(seed, entropy), guesses);
    const scores = state.progress.scores.map((score, seat) => score + (play.points[seat] ?? 0));
    const round = { number: roundsPlayed(state) + 1, ...play, scores, proof: { commitment, seed, entropy } };
    played.push(round);
    state = openRound({ ...withProgress(state, { scores }), lastRound: round }, world);
  }
  return { state, played };
}
