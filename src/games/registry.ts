import * as z from "zod";
import { diceDuel } from "./dice-duel";
import type { Game } from "./game";
import { oddOrEven } from "./odd-or-even";
import { oddsOf } from "./odds";
import { runForIt } from "./run-for-it";
import { runForItFamily } from "./run-for-it-family";

const REGISTERED = [diceDuel, oddOrEven, runForIt, runForItFamily] as const;

/** The roll of any game. Its `game` tells which. */
export type Roll = ReturnType<(typeof REGISTERED)[number]["score"]>;
export type GameId = Roll["game"];
export type AnyGame = Game<Roll>;

export const GAMES: readonly AnyGame[] = REGISTERED;
export const GAME_IDS = GAMES.map((game) => game.id);

export function gameById(id: GameId): AnyGame {
  const game = GAMES.find((candidate) => candidate.id === id);
  if (!game) throw new Error(`No game is registered as ${id}`);
  return game;
}

// With a branch for any other game, a generated client could not narrow a roll by its `game`.
export const rollSchema: z.ZodType<Roll> = z
  .union(GAMES.map((game) => game.rollSchema))
  .describe(
    "`game` tells which. A later release may add others, each with `game`, `dice` and `explanation`.",
  );

export const gameInfoSchema = z.object({
  id: z.enum(GAME_IDS),
  name: z.string(),
  summary: z.string(),
  rules: z.array(z.string()),
  move: z.enum([...new Set(GAMES.map((game) => game.move))]),
  dicePerRoll: z.int(),
  seatCount: z.object({
    min: z.int(),
    max: z.int(),
    lobbyMax: z.int().describe("The most that a lobby seats."),
  }),
  totalRounds: z.int().nullable().describe("The default length, if there is one."),
  targetScore: z.int().nullable().describe("The default target, if there is one."),
  variantOf: z.string().nullable().describe("The id of the game whose rules these vary."),
});

export type GameInfo = z.infer<typeof gameInfoSchema>;

export function infoOf(game: AnyGame): GameInfo {
  const { id, name, summary, rules, move, dicePerRoll, seatCount, length, variantOf } = game;
  return { id, name, summary, rules, move, dicePerRoll, seatCount, ...length, variantOf };
}

/** All that the page knows of a game: what it offers, and nothing of how it scores. */
export interface GameFacts extends GameInfo, Pick<AnyGame, "choices" | "computerMayStart" | "takesTarget"> {
  /** How many of the possible rolls give each number of points, lowest first. */
  rollCounts: { points: number; count: number }[];
}

export function factsOf(game: AnyGame): GameFacts {
  const { choices, computerMayStart, takesTarget } = game;
  const rollCounts = oddsOf(game).distribution.map(({ points, count }) => ({ points, count }));
  return { ...infoOf(game), choices, computerMayStart, takesTarget, rollCounts };
}
