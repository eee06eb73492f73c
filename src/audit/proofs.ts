// The one checker of proofs, for the page and for `dicecup verify`. It holds no scoring rule.

import { diceFrom } from "../fairness/dice";
import { commitmentTo } from "../fairness/seed";
import { drawChoice, sumOf } from "../games/dice";
import { isSameList } from "../games/lists";
import { seatsWhere } from "../games/scores";
import type { Player, Round } from "../session/public";
import { hasMovedIn, type Turn, turnsOf } from "../session/turn";

/**
 * What is wrong with a round's proofs, or null. Passing shows only that they agree with
 * themselves. The fairness log shows whether the seed was chosen before the turn.
 */
export function faultInProofs(
  round: Round,
  players: Player[],
  choices: string[],
  isComplete: boolean,
  rollsTogether = false,
): string | null {
  if (
    sumOf(round.proofs.map((proof) => proof.rollCount)) !== round.rolls.length ||
    round.rolls.length === 0
  ) {
    return "The proofs do not cover the rolls.";
  }
  for (const turn of turnsOf(round)) {
    const fault = faultInTurn(turn, players, choices);
    if (fault) return fault;
  }
  return faultInOrder(round, players, isComplete, rollsTogether);
}

/** A server that could say whose dice are whose, or drop a turn, could choose among them after seeing them. */
function faultInOrder(
  round: Round,
  players: Player[],
  isComplete: boolean,
  rollsTogether: boolean,
): string | null {
  const moved = round.guesses
    ? seatsWhere(round.guesses, Boolean)
    : round.rolls.map(({ seat }) => seat ?? -1);
  const reached = isComplete ? players.length : Math.max(...moved);
  const due = players.filter(({ seat, left }) => moved.includes(seat) || (!left && seat < reached));
  if (due.length > moved.length) return "A player's turn is missing.";
  const isOnePersons = ({ rolls }: Turn) =>
    rolls.every(({ seat }, index) => seat === null || (players[seat]?.kind === "computer") === index > 0);
  const stoodIn = moved.filter((seat) => round.standIns.includes(seat) && players[seat]?.kind !== "computer");
  if (!isSameList(stoodIn, round.standIns)) return "The stand-ins are not people who moved in the round.";
  const isWellDivided = rollsTogether
    ? isComplete && round.proofs.length === 1
    : turnsOf(round).every(isOnePersons);
  const dueSeats = due.map(({ seat }) => seat);
  return isSameList(dueSeats, moved) && isWellDivided ? null : "A roll was made out of turn.";
}

function faultInTurn(turn: Turn, players: Player[], choices: string[]): string | null {
  const { commitment, seed, entropy } = turn.proof;
  if (commitmentTo(seed) !== commitment) return "The seed does not match its commitment.";
  const draw = diceFrom(seed, entropy);
  if (turn.rolls.some((roll) => roll.dice.some((die) => die !== draw())))
    return "The dice do not follow from the seed.";

  const maySend = ({ seat, kind }: Player) => kind !== "computer" && hasMovedIn(turn, seat);
  if (
    entropy.length !== players.length ||
    players.some((player) => entropy[player.seat] && !maySend(player))
  ) {
    return "The proof has entropy that no person sent.";
  }
  const isChosenByDie = ({ seat, kind }: Player) => kind === "computer" || turn.standIns.includes(seat);
  const isDrawn = ({ seat }: Player) => turn.guesses?.[seat] === drawChoice(draw, choices);
  const wrong = choices.length > 0 && players.filter(isChosenByDie).find((player) => !isDrawn(player));
  if (!wrong) return null;
  return `A ${wrong.kind === "computer" ? "computer" : "stand-in"}'s guess does not follow from the seed.`;
}
