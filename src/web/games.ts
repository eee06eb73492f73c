import type { GameFacts } from "../api/types";

/** The build writes these in as JSON, so a page can draw without a request. */
declare const GAME_FACTS: string;

export const GAMES: GameFacts[] = JSON.parse(GAME_FACTS);

/** The games that have a card. A variant is a choice inside its game. */
export const MAIN_GAMES = GAMES.filter((game) => !game.variantOf);

export function findGame(id: string | null | undefined): GameFacts | undefined {
  return GAMES.find((game) => game.id === id);
}

export function mainGameOf(game: GameFacts): GameFacts {
  return findGame(game.variantOf) ?? game;
}
