// The rules engine: no state and no token.

import { diceFrom } from "../../fairness/dice";
import { newSeed } from "../../fairness/seed";
import { drawDice } from "../../games/dice";
import type { Game } from "../../games/game";
import { oddsOf } from "../../games/odds";
import { GAMES, gameById, infoOf } from "../../games/registry";
import { checkGuess } from "../../session/move";
import { listOf, mistake, quote } from "../input/mistake";
import { type Call, operation } from "../operation";
import { type FormatCall, present } from "../present";
import { Problem } from "../problem";
import { gameReply, gamesReply, oddsReply, rollReply } from "../replies";
import { jsonReply } from "../reply";
import { engineRollBody, formatQuery, gameIdSchema, scoreQuery } from "../requests";

const forEachGame = (example: (game: Game) => object) => () =>
  Object.fromEntries(GAMES.map((game) => [game.name, example(game)]));
const rollExamples = forEachGame((game) => game.score([2, 5, 6, 1, 3, 5].slice(0, game.dicePerRoll)));

export const engineOperations = [
  operation({
    id: "listGames",
    method: "GET",
    path: "/games",
    summary: "List the games",
    reply: { status: 200, description: "Every game.", schema: gamesReply },
    handle: () => jsonReply({ games: GAMES.map(infoOf) }),
  }),

  operation({
    id: "getGame",
    method: "GET",
    path: "/games/{game}",
    summary: "Read a game's rules",
    reply: { status: 200, description: "The game.", schema: gameReply, examples: forEachGame(infoOf) },
    handle: (call) => jsonReply(infoOf(gameInPath(call.params))),
  }),

  operation({
    id: "rollDice",
    method: "POST",
    path: "/games/{game}/roll",
    summary: "Roll once, outside any session",
    body: engineRollBody,
    examples: { "Any game": {}, "With a guess": { guess: "odd" } },
    query: formatQuery,
    reply: { status: 200, description: "A fresh roll, scored.", schema: rollReply, examples: rollExamples },
    checkPath: gameInPath,
    handle(call) {
      const game = gameInPath(call.params);
      return presentRoll(call, game, drawDice(diceFrom(newSeed(), []), game.dicePerRoll), call.body.guess);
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
      schema: rollReply,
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
      return presentRoll(call, game, dice, guess);
    },
  }),

  operation({
    id: "getOdds",
    method: "GET",
    path: "/games/{game}/odds",
    summary: "Read the exact odds of one roll",
    description: "The roller's points, or those of one guess, by rising `points`.",
    reply: {
      status: 200,
      description: "The distribution of points.",
      schema: oddsReply,
      examples: forEachGame(oddsOf),
    },
    handle: (call) => jsonReply(oddsOf(gameInPath(call.params))),
  }),
];

function gameInPath(params: Call["params"]): Game {
  const { data: id } = gameIdSchema.safeParse(params.game);
  if (id) return gameById(id);
  const ids = listOf(
    GAMES.map((game) => game.id),
    "or",
  );
  throw new Problem("not-found", `There is no game ${quote(params.game)}. Choose ${ids}.`);
}

function presentRoll(call: FormatCall, game: Game, dice: number[], guess?: string | null): Response {
  const refusal = checkGuess(game, guess ?? null);
  if (refusal) throw Problem.from(refusal);
  const roll = game.score(dice, guess ?? undefined);
  return present(call, { json: () => roll, text: () => `${dice.join(" ")}\n${roll.explanation}` }, 200, {});
}
