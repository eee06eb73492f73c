// The rules engine: no state and no token.

import { diceFrom } from "../../fairness/dice";
import { newSeed } from "../../fairness/seed";
import { drawDice } from "../../games/dice";
import { oddsOf, oddsSchema } from "../../games/odds";
import {
  type AnyGame,
  GAME_IDS,
  GAMES,
  gameById,
  gameInfoSchema,
  infoOf,
  type Roll,
  rollSchema,
} from "../../games/registry";
import { listOf } from "../../games/scores";
import { checkGuess } from "../../session/move";
import { isRefusal } from "../../session/refusal";
import { replay, replaySchema, replayText } from "../../session/replay";
import type { Answer } from "../http/answer";
import { Problem } from "../http/problem";
import { mistake, quote } from "../input/mistake";
import { type Call, operation } from "../operation";
import { gameListSchema } from "../schemas/replies";
import { engineRollBody, formatQuery, gameIdSchema, replayBody, scoreQuery } from "../schemas/requests";

const forEachGame =
  <Example>(example: (game: AnyGame) => Example) =>
  () =>
    Object.fromEntries(GAMES.map((game) => [game.name, example(game)]));
const rollExamples = forEachGame((game) => game.score([2, 5, 6, 1, 3, 5].slice(0, game.dicePerRoll)));

export const engineOperations = [
  operation({
    id: "listGames",
    method: "GET",
    path: "/games",
    summary: "List the games",
    reply: { status: 200, description: "Every game.", schema: gameListSchema },
    handle: () => ({ json: { games: GAMES.map(infoOf) } }),
  }),

  operation({
    id: "getGame",
    method: "GET",
    path: "/games/{game}",
    summary: "Read a game's rules",
    reply: { status: 200, description: "The game.", schema: gameInfoSchema, examples: forEachGame(infoOf) },
    handle: (call) => ({ json: infoOf(gameInPath(call.params)) }),
  }),

  operation({
    id: "rollDice",
    method: "POST",
    path: "/games/{game}/roll",
    summary: "Roll once, outside any session",
    body: engineRollBody,
    examples: { "Any game": {}, "With a guess": { guess: "odd" } },
    query: formatQuery,
    reply: { status: 200, description: "A fresh roll, scored.", schema: rollSchema, examples: rollExamples },
    checkPath: gameInPath,
    handle(call) {
      const game = gameInPath(call.params);
      return rollAnswer(game, drawDice(diceFrom(newSeed(), []), game.dicePerRoll), call.body.guess);
    },
  }),

  operation({
    id: "scoreDice",
    method: "GET",
    path: "/games/{game}/score",
    summary: "Score your own dice",
    query: scoreQuery,
    reply: {
      status: 200,
      description: "The roll for those dice.",
      schema: rollSchema,
      examples: rollExamples,
    },
    checkPath: gameInPath,
    handle(call) {
      const game = gameInPath(call.params);
      const { dice, guess } = call.query;
      if (dice.length !== game.dicePerRoll) {
        throw mistake(
          `${game.name} rolls ${game.dicePerRoll} dice, but \`dice\` has ${dice.length}. Give one face for each die.`,
          ["dice"],
        );
      }
      return rollAnswer(game, dice, guess);
    },
  }),

  operation({
    id: "replayGame",
    method: "POST",
    path: "/games/{game}/replay",
    summary: "Play a whole game from your own dice",
    description: [
      "The game lasts for as many rounds as the dice fill, whatever its usual length or target. Nothing is stored, and the rounds have no proofs.",
      "With `format=text`, the reply is the transcript of a finished session with those names and dice.",
    ],
    body: replayBody,
    examples: {
      "Dice Duel, two rounds": { players: ["Jack", "Jill"], dice: ["25", "33", "13", "21"] },
      "Odd or Even, two rounds": {
        players: ["Jack", "Jill"],
        dice: ["32", "24"],
        guesses: ["even", "odd", "odd", "odd"],
      },
      "Run For It, three rolls": { dice: ["412332", "146222", "463445"] },
    },
    query: formatQuery,
    reply: { status: 200, description: "The scored rounds and the result.", schema: replaySchema },
    checkPath: gameInPath,
    handle({ params, body: { dice, players, guesses } }) {
      const played = replay(gameInPath(params), { dice, players: players ?? [], guesses: guesses ?? [] });
      if (isRefusal(played)) throw Problem.from(played);
      return { json: played, text: () => replayText(played) };
    },
  }),

  operation({
    id: "getOdds",
    method: "GET",
    path: "/games/{game}/odds",
    summary: "Read the exact odds of one roll",
    description:
      "The reply gives the chance of each number of points that one roll, or one guess, earns its player. It is sorted by `points`, lowest first.",
    reply: {
      status: 200,
      description: "The distribution of points.",
      schema: oddsSchema,
      examples: forEachGame(oddsOf),
    },
    handle: (call) => ({ json: oddsOf(gameInPath(call.params)) }),
  }),
];

function gameInPath(params: Call["params"]): AnyGame {
  const { data: id } = gameIdSchema.safeParse(params.game);
  if (id) return gameById(id);
  throw new Problem("not-found", `There is no game ${quote(params.game)}. Choose ${listOf(GAME_IDS, "or")}.`);
}

function rollAnswer(game: AnyGame, dice: number[], guess?: string | null): Answer<Roll> {
  const refusal = checkGuess(game, guess ?? null);
  if (refusal) throw Problem.from(refusal);
  const roll = game.score(dice, guess ?? undefined);
  return { json: roll, text: () => `${dice.join(" ")}\n${roll.explanation}` };
}
