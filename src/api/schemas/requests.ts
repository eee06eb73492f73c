// What each request may carry. These schemas validate it, and describe it in the OpenAPI document.

import * as z from "zod";
import { KINDS } from "../../games/game";
import { HIGHEST_TARGET, MOST_ROUNDS } from "../../games/length";
import { GAME_IDS, GAMES } from "../../games/registry";
import { PAGE_LIMIT } from "../../session/paths";
import { HOSTS } from "../../session/permissions";
import { FORMATS } from "../http/format";
import { diceSchema, listField, matching, nameSchema, oneOf, strict, wholeNumber } from "../input/fields";

export const gameIdSchema = oneOf(GAME_IDS);
const guess = oneOf([...new Set(GAMES.flatMap((game) => game.choices))]);
const kind = oneOf(KINDS);

const player = z
  .union(
    [nameSchema, strict({ name: nameSchema.nullish(), kind: kind.nullish() })],
    "be a name, or an object with `name` and `kind`",
  )
  .transform((entry) => (typeof entry === "string" ? { name: entry } : entry));

const lengthFields = {
  totalRounds: wholeNumber(1, MOST_ROUNDS).nullish().describe("The game finishes after this round."),
  targetScore: wholeNumber(1, HIGHEST_TARGET)
    .nullish()
    .describe("The game finishes after the round in which a seat reaches this. Not every game takes one."),
};

export const createBody = strict({
  game: gameIdSchema,
  players: listField(player)
    .nullish()
    .describe("By seat. In a lobby, only those on your own device: one unless given."),
  opponent: kind.nullish().describe("Short for the kind of seat 1. `open` makes an invite."),
  maxPlayers: wholeNumber(2)
    .nullish()
    .describe("Opens a lobby, whose one link seats up to this many people."),
  hosts: oneOf(HOSTS)
    .nullish()
    .describe(
      "Opens a lobby with a code, and says who runs it. `maxPlayers` is then the game's `lobbyMax` unless given.",
    ),
  ...lengthFields,
});

export const rematchBody = strict({
  game: gameIdSchema.nullish().describe("By default, the same game."),
  ...lengthFields,
  without: listField(wholeNumber(0))
    .nullish()
    .describe("Seats of the ended game that are to be empty. Only in a lobby."),
});

const moveFields = {
  seat: wholeNumber(0)
    .nullish()
    .describe(
      "Needed where the token holds several seats, unless it rolls for whoever is next, with no `round`.",
    ),
  round: wholeNumber(1)
    .nullish()
    .describe("A move that names its round counts at most once, so it is safe to retry."),
  entropy: matching(/^[A-Za-z0-9_-]{1,64}$/, "be 1 to 64 of A-Z, a-z, 0-9, _ and -, as text")
    .nullish()
    .describe("Your own randomness, mixed into the dice."),
};

export const rollBody = strict(moveFields, "; a guess goes to /guess");
export const guessBody = strict({ guess, ...moveFields });
export const standInBody = strict({
  ...moveFields,
  seat: wholeNumber(0)
    .nullish()
    .describe("Whose turn it is. Needed with `round` where players take turns, and otherwise optional."),
});
export const renameBody = strict({
  name: nameSchema,
  seat: wholeNumber(0)
    .nullish()
    .describe("Needed unless the token holds exactly one seat, and that one gets the name."),
});
export const joinBody = strict({ name: nameSchema.nullish() });
export const takeSeatBody = strict({
  name: nameSchema.nullish(),
  token: matching(/^[0-9a-f]{32,64}$/, "be 32 to 64 random lower-case hex digits, as text")
    .nullish()
    .describe(
      "The token that the seat is to have. By default the server makes one. With `hosts`, a creator without a seat sends their own.",
    ),
});
export const leaveBody = strict({
  seat: wholeNumber(0)
    .nullish()
    .describe("Needed unless the token holds exactly one seat, and that one leaves."),
});
export const engineRollBody = strict({
  guess: guess.nullish().describe("Only for a game whose move is `guess`."),
});
export const noFields = strict({});

export const formatQuery = z.object({
  format: oneOf(FORMATS)
    .optional()
    .describe("`text` gives a transcript in place of the JSON, as `Accept: text/plain` does."),
});

export const scoreQuery = formatQuery.extend({
  dice: diceSchema.meta({ description: "The faces, in order.", example: "3,2" }),
  guess: guess.optional().describe("Only for a game whose move is `guess`."),
});

export const roundsQuery = formatQuery.extend({
  after: wholeNumber(0).default(0).describe("The last round that you have."),
  limit: wholeNumber(1, PAGE_LIMIT).default(100).describe("The most rounds to give."),
});

/** A consumer that fills in a template leaves a value empty where it has none. */
function unlessEmpty<Field extends z.ZodType>(field: Field) {
  return z.preprocess((value) => (value === "" ? undefined : value), field);
}

/** The document is built before its host is known, and this example gets the host as it is served. */
export const EXAMPLE_PAGE = "/play/dice-duel";

export const oEmbedQuery = z.object({
  url: z
    .string("be the address of a game")
    .meta({ description: "The address of `/play/{game}` or `/embed/{game}`.", example: EXAMPLE_PAGE }),
  maxwidth: unlessEmpty(wholeNumber(1).optional()),
  maxheight: unlessEmpty(wholeNumber(1).optional()),
  format: unlessEmpty(oneOf(["json", "xml"]).default("json")).describe("Only `json` is served."),
});
