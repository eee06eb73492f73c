// What each request may carry. These schemas validate it, and describe it in the OpenAPI document.

import * as z from "zod";
import { KINDS } from "../games/game";
import { GAMES } from "../games/registry";
import { PAGE_LIMIT } from "../session/rounds";
import { FORMATS } from "./format";
import { diceSchema, listField, oneOf, strict, wholeNumber } from "./input/fields";
import { nameSchema } from "./input/name";

export const gameIdSchema = oneOf(GAMES.map((game) => game.id));
const guess = oneOf([...new Set(GAMES.flatMap((game) => game.choices))]);
const kind = oneOf(KINDS);

const player = z
  .union(
    [nameSchema, strict({ name: nameSchema.nullish(), kind: kind.nullish() })],
    "be a name, or an object with `name` and `kind`",
  )
  .transform((entry) => (typeof entry === "string" ? { name: entry } : entry));

export const createBody = strict({
  game: gameIdSchema,
  players: listField(player)
    .nullish()
    .describe("By seat. Seat 0 is a person and seat 1 a computer, unless given."),
  opponent: kind.nullish().describe("Short for the kind of seat 1. `open` makes an invite."),
  totalRounds: wholeNumber(1, 100).nullish().describe("By default the game's own `totalRounds`."),
});

const ENTROPY_FORM = "be 1 to 64 of A-Z, a-z, 0-9, _ and -, as text";

const moveFields = {
  seat: wholeNumber(0).nullish().describe("Needed only where the token holds two seats."),
  round: wholeNumber(1)
    .nullish()
    .describe("A move that names its round counts at most once, so it is safe to retry."),
  entropy: z
    .string(ENTROPY_FORM)
    .regex(/^[A-Za-z0-9_-]{1,64}$/, ENTROPY_FORM)
    .nullish()
    .describe("Your own randomness, mixed into the dice."),
};

export const rollBody = strict(moveFields, "; a guess goes to /guess");
export const guessBody = strict({ guess, ...moveFields });
export const joinBody = strict({ name: nameSchema.nullish() });
export const engineRollBody = strict({
  guess: guess.nullish().describe("Only for a game whose move is `guess`."),
});
export const noFields = strict({});

export const formatQuery = z.object({
  format: oneOf(FORMATS).optional().describe("`text` gives a transcript, as `Accept: text/plain` does."),
});

export const scoreQuery = formatQuery.extend({
  dice: diceSchema.meta({ description: "The faces, in order.", example: "3,2" }),
  guess: guess.optional().describe("Only for a game whose move is `guess`."),
});

export const roundsQuery = formatQuery.extend({
  after: wholeNumber(0).default(0).describe("The last round that you have."),
  limit: wholeNumber(1, PAGE_LIMIT).default(100).describe("The most rounds to give."),
});
