import type { MoveName } from "../games/game";
import { type AnyGame, gameById } from "../games/registry";
import { listOf } from "../games/scores";
import { playedMove, wasDropped } from "./dropped-moves";
import { seatsOf } from "./people";
import { GAME_OVER, isRefusal, type Refusal, refuse, refuseField } from "./refusal";
import {
  awaitedSeats,
  type ComingTurn,
  type Grant,
  type PendingMove,
  roundsPlayed,
  type SeatChange,
  type State,
  type World,
  withProgress,
} from "./state";

export interface Move extends PendingMove {
  type: MoveName;
  seat: number | null;
  /** Null: the current round. */
  round: number | null;
}

/**
 * Notes a seat's move for the coming turn. The order of the checks is public, and matters: only the
 * seat's own token gets as far as the comparison that would tell its pending guess.
 */
export function placeMove(state: State, grant: Grant, move: Move, world: World): SeatChange | Refusal {
  const game = gameById(state.table.game);
  const seat = seatFor(state, game, seatsOf(state.table, grant.ids), move);
  if (isRefusal(seat)) return seat;
  if (move.type !== game.move) {
    return refuse("wrong-move", `${game.name} has no ${move.type}. Send the move to /${game.move}.`);
  }
  const badGuess = checkGuess(game, move.guess);
  if (badGuess) return badGuess;

  const round = move.round ?? roundsPlayed(state) + 1;
  if (wasDropped(state, seat, move.round, move)) return { state, seat };
  const earlier = earlierMove(state, seat, move.round, world);
  if (earlier?.isStandIn) {
    return refuse(
      "already-moved",
      `A stand-in played for seat ${seat} in round ${round}, and that move counts. Read the session to see what is next.`,
    );
  }
  if (earlier) {
    if (earlier.guess === move.guess && earlier.entropy === move.entropy) return { state, seat };
    return refuse(
      "already-moved",
      `Seat ${seat} already made a different move in round ${round}, and that move counts. Read the session to see what is next.`,
    );
  }

  if (state.table.players[seat]?.left) return refuse("forbidden", `Seat ${seat} has left this game.`);
  const next = checkTurn(state, round, seat);
  if (isRefusal(next)) return next;
  const moves = next.moves.with(seat, { guess: move.guess, entropy: move.entropy });
  return { state: withProgress(state, { next: { ...next, moves } }), seat };
}

/** The coming turn, if it is in that round and awaits that seat. Null stands for any. */
export function checkTurn(state: State, round: number | null, seat: number | null): ComingTurn | Refusal {
  const { status, next } = state.progress;
  const current = roundsPlayed(state) + 1;
  if (status === "waiting")
    return refuse("not-started", "The game starts when the lobby is full, or when a host sends /start.");
  if (!next) return GAME_OVER;
  if (round !== null && round !== current) {
    return refuse("wrong-round", `Round ${round} has not begun. Send the move for round ${current}.`);
  }
  const awaited = awaitedSeats(state);
  if (seat !== null && !awaited.includes(seat)) {
    return refuse("not-your-turn", `It is the turn of seat ${awaited.join()}, as \`next.waitingFor\` shows.`);
  }
  return next;
}

export function checkGuess(game: AnyGame, guess: string | null): Refusal | null {
  if (guess === null || game.choices.includes(guess)) return null;
  const fix = game.choices.length > 0 ? `Guess ${game.choices.join(" or ")}.` : "Leave `guess` out.";
  return refuseField("/guess", `${game.name} takes no guess of ${guess}. ${fix}`);
}

function seatFor(state: State, game: AnyGame, seats: number[], move: Move): number | Refusal {
  const [first = 0] = seats;
  if (move.seat !== null) {
    if (seats.includes(move.seat)) return move.seat;
    return refuse(
      "forbidden",
      `This token does not hold seat ${move.seat}. Move for seat ${listOf(seats, "or")}.`,
    );
  }
  if (seats.length === 1) return first;
  // A roll that names its round must name its seat too, or a retry would roll for the next player.
  if (game.move === "roll" && move.round === null) {
    const inPlay = seats.filter((seat) => !state.table.players[seat]?.left);
    return awaitedSeats(state).find((seat) => inPlay.includes(seat)) ?? inPlay[0] ?? first;
  }
  return refuseField(
    "/seat",
    `This token holds seats ${listOf(seats, "and")}. Say which one moves, in \`seat\`.`,
  );
}

/** A round records every move in it, so retries need no storage of their own. */
function earlierMove(state: State, seat: number, round: number | null, world: World): PendingMove | null {
  const { next, partialRound } = state.progress;
  const current = roundsPlayed(state) + 1;
  const pending = next?.moves[seat] ?? null;
  if (round === null || (round === current && pending)) return pending;
  if (round > current) return null;
  const played = round === current ? partialRound : world.playedRound(round);
  return played && playedMove(played, seat);
}
