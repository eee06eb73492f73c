// What each request may carry. These schemas validate it, and describe it in the OpenAPI document.

import * as z from "zod";
import { KINDS } from "../../games/game";
import { HIGHEST_TARGET, MOST_ROUNDS } from "../../games/length";
import { GAME_IDS, GAMES } from "../../games/registry";
import { PAGE_LIMIT } from "../../session/paths";
import { HOSTS } from "../../session/permissions";
import { FORMATS } from "../http/format";
import {
  diceSchema,
  listField,
  matching,
  nameSchema,
  oneOf,
  rollsField,
  strict,
  trueOrFalse,
  wholeNumber,
} from "../input/fields";

export const gameIdSchema = oneOf(GAME_IDS);
const guess = oneOf([...new Set(GAMES.flatMap((game) => game.choices))]);
const kind = oneOf(KINDS, ". To invite a person on another device, send `hosts`");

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
    .describe(
      "The game finishes after the round in which a player reaches this score. Only some games can have a target.",
    ),
};

export const createBody = strict({
  game: gameIdSchema,
  players: listField(player)
    .nullish()
    .describe(
      "The players in seat order, each a name or `{name, kind}`. A listed player is a person by default. If the game needs more players, seat 0 gets a person and seat 1 a computer. In a lobby, list only the people on your own device: the default is one, and `[]` means none. In a form, repeat the field for each name, or send `players=[]`.",
    ),
  opponent: kind
    .nullish()
    .describe("A short way to set the kind of seat 1. It also adds that seat to Run For It."),
  maxPlayers: wholeNumber(2)
    .nullish()
    .describe(
      "The size of the lobby: at most the game's `seatCount.lobbyMax`, and more than `players` lists. This needs `hosts`.",
    ),
  hosts: oneOf(HOSTS)
    .nullish()
    .describe(
      "This opens a lobby with a short code, and says who may run it. `maxPlayers` then defaults to the game's `seatCount.lobbyMax`.",
    ),
  ...lengthFields,
});

export const rematchBody = strict({
  game: gameIdSchema.nullish().describe("The game to play next. The default is the same game."),
  ...lengthFields,
  lineup: listField(wholeNumber(1))
    .nullish()
    .describe(
      "The ids of those who play, in seat order: as many as the next game seats, or everybody if there are fewer. The others go to the bench. This needs `hosts`. In a form, repeat the field for each id.",
    ),
});

const moveFields = {
  seat: wholeNumber(0)
    .nullish()
    .describe(
      "The seat that moves. A token with several seats must send it, except that a roll with neither `seat` nor `round` is made for whoever is next.",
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
    .describe("The one seat to play for. You must send it with `round` if players take turns."),
});
// Not nullish: a script's missing id must not come to mean its own.
const playerId = wholeNumber(1, Number.MAX_SAFE_INTEGER, ". To mean yourself, leave `player` out")
  .optional()
  .describe("A person's id. Leave it out to mean your token's own person.");
export const renameBody = strict({
  name: nameSchema,
  player: playerId,
  version: wholeNumber(0)
    .nullish()
    .describe(
      "The session's `version` as you last saw it. With it, a rename that arrives late cannot undo a later one: it gets `out-of-date`, unless the name is already the same. A version that the session has not reached is refused. With it, sending the current name counts as a rename too.",
    ),
});
export const takeSeatBody = strict({
  name: nameSchema.nullish(),
  token: matching(/^[0-9a-f]{32,64}$/, "be 32 to 64 random lower-case hex digits, as text")
    .nullish()
    .describe("A random token for the new seat. If you leave it out, the server generates one."),
  wait: trueOrFalse.nullish().describe("Whether to join the bench if there is no seat."),
});
export const leaveBody = strict({ player: playerId });
export const engineRollBody = strict({
  guess: guess.nullish().describe("The guess to score. Send it only for a game whose move is `guess`."),
});

/** With two players' guesses, this many still fit in a form of 16 KiB. */
const MOST_REPLAYED_ROLLS = 400;

export const replayBody = strict({
  dice: rollsField(MOST_REPLAYED_ROLLS).describe(
    `Up to ${MOST_REPLAYED_ROLLS} rolls in playing order, each written as \`2,5\`, \`2 5\`, \`2;5\`, \`[2,5]\` or \`25\`. In a form, repeat the field for each roll.`,
  ),
  players: listField(nameSchema)
    .nullish()
    .describe(
      "The names in seat order. If the game needs more players, they get the names that they would have in a session. In a form, repeat the field for each name.",
    ),
  guesses: listField(guess)
    .nullish()
    .describe(
      "For a game whose move is `guess`: every player's guess for the first roll in seat order, then those for the second, and so on. In a form, repeat the field for each guess.",
    ),
});
export const noFields = strict({});

export const formatQuery = z.object({
  format: oneOf(FORMATS)
    .optional()
    .describe("`text` gives a transcript in place of the JSON, as `Accept: text/plain` does."),
});

export const scoreQuery = formatQuery.extend({
  dice: diceSchema.meta({
    description: "The faces in order, written as `2,5`, `2 5`, `2;5`, `[2,5]` or `25`.",
    example: "3,2",
  }),
  guess: guess.optional().describe("The guess to score. Send it only for a game whose move is `guess`."),
});

export const roundsQuery = formatQuery.extend({
  after: wholeNumber(0).default(0).describe("The number of the last round that you already have."),
  limit: wholeNumber(1, PAGE_LIMIT).default(100).describe("The largest number of rounds to return."),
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
