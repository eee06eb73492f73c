import type { Game, MoveName } from "../games/game";
import { gameById } from "../games/registry";
import { isRefusal, type Refusal, refuse, refuseField } from "./refusal";
import { type Grant, type PendingMove, roundsPlayed, type State, type World, withProgress } from "./state";

export interface Move extends PendingMove {
  type: MoveName;
  seat: number | null;
  /** Null: the current round. */
  round: number | null;
}

export const GAME_OVER = refuse("game-over", "This game has ended. To play on, create a new session.");

/**
 * Notes a seat's move for the coming round. The order of the checks is public, and matters: only the
 * holder of a seat gets as far as the comparison that would tell its pending guess.
 */
export function placeMove(state: State, grant: Grant, move: Move, world: World): State | Refusal {
  const seat = seatFor(grant, move.seat);
  if (isRefusal(seat)) return seat;

  const game = gameById(state.table.game);
  if (move.type !== game.move) {
    return refuse("wrong-move", `${game.name} has no ${move.type}. Send the move to /${game.move}.`);
  }
  const badGuess = checkGuess(game, move.guess);
  if (badGuess) return badGuess;

  const current = roundsPlayed(state) + 1;
  const round = move.round ?? current;
  const earlier = earlierMove(state, seat, round, world);
  if (earlier) {
    if (earlier.guess === move.guess && earlier.entropy === move.entropy) return state;
    return refuse(
      "already-moved",
      `Seat ${seat} has made a different move in round ${round}, and that one stands. Read the session to see what is next.`,
    );
  }

  const { status, next } = state.progress;
  if (status === "waiting") {
    return refuse("not-started", "A seat is still open. The game starts when the invited player joins.");
  }
  if (!next) return GAME_OVER;
  if (round !== current) {
    return refuse("wrong-round", `Round ${round} has not begun. Send the move for round ${current}.`);
  }
  const moves = next.moves.with(seat, { guess: move.guess, entropy: move.entropy });
  return withProgress(state, { next: { ...next, moves } });
}

export function checkGuess(game: Game, guess: string | null): Refusal | null {
  if (guess === null || game.choices.includes(guess)) return null;
  const mend = game.choices.length > 0 ? `Guess ${game.choices.join(" or ")}.` : "Leave `guess` out.";
  return refuseField("/guess", `${game.name} takes no guess of ${guess}. ${mend}`);
}

function seatFor({ seats }: Grant, named: number | null): number | Refusal {
  const [first] = seats;
  if (first === undefined)
    return refuse(
      "forbidden",
      "This token holds no seat. A computer moves by itself, and an invited seat with its invite's token.",
    );
  if (named === null && seats.length > 1) {
    return refuseField(
      "/seat",
      `This token holds seats ${seats.join(" and ")}. Say which one moves, in \`seat\`.`,
    );
  }
  if (named === null) return first;
  if (seats.includes(named)) return named;
  return refuse("forbidden", `This token does not hold seat ${named}. Move for seat ${seats.join(" or ")}.`);
}

/** A played round records every move in it, so retries need no storage of their own. */
function earlierMove(state: State, seat: number, round: number, world: World): PendingMove | null {
  const current = roundsPlayed(state) + 1;
  if (round > current) return null;
  if (round === current) return state.progress.next?.moves[seat] ?? null;
  const { guesses, proof } = world.playedRound(round);
  return { guess: guesses?.[seat] ?? null, entropy: proof.entropy[seat] ?? "" };
}
