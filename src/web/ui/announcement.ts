import { namesOf, type Standing } from "./standing";

/** The last round and the scores in words, for a screen reader. */
export function announcementOf(standing: Standing): string {
  const { lastRound: round, players } = standing;
  if (!round) return "";
  const names = namesOf(standing);
  return [
    `Round ${round.number}.`,
    ...round.rolls.map(({ seat, dice, explanation }) => {
      return `${seat === null ? "The dealer" : names[seat]} rolled ${dice.join(", ")}. ${explanation}`;
    }),
    ...(round.guesses ?? []).map((guess, seat) => `${names[seat]} guessed ${guess}.`),
    `Scores: ${players.map(({ seat, score }) => `${names[seat]} ${score}`).join(", ")}.`,
  ].join(" ");
}
