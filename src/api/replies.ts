// The replies as the OpenAPI document describes them. `satisfies` ties each to the type that the code returns.

import * as z from "zod";
import { KINDS } from "../games/game";
import { GAMES } from "../games/registry";
import { STATUSES } from "../session/state";
import { PROBLEMS } from "./problem";
import type { Creation, GameInfo, Odds, Round, RoundsPage, Session } from "./types";

/** The schemas that the document names, and refers to by that name. */
export const namedSchemas = z.registry<{ id: string }>();

function named<Schema extends z.ZodType>(id: string, schema: Schema): Schema {
  namedSchemas.add(schema, { id });
  return schema;
}

const gameId = z.enum(GAMES.map((game) => game.id));
const move = z.enum([...new Set(GAMES.map((game) => game.move))]);
const seats = z.array(z.int());
const hex64 = z.string().regex(/^[0-9a-f]{64}$/);
const url = z.string().meta({ format: "uri" });
const time = z.string().meta({ format: "date-time" });

export const indexReply = named(
  "Index",
  z.object({
    name: z.string(),
    version: z.string(),
    links: z.object({ games: url, openapi: url, docs: url }),
  }),
);

export const gameReply = named(
  "Game",
  z.object({
    id: gameId,
    name: z.string(),
    summary: z.string(),
    rules: z.array(z.string()),
    move,
    dicePerRoll: z.int(),
    seatCount: z.object({ min: z.int(), max: z.int() }),
    totalRounds: z.int().nullable().describe("The default length. Null: until someone stops."),
  }) satisfies z.ZodType<GameInfo>,
);

export const gamesReply = named("GameList", z.object({ games: z.array(gameReply) }));

const laterRoll = z
  .object({
    game: z.string().meta({ not: { enum: GAMES.map((game) => game.id) } }),
    dice: z.array(z.int()),
    explanation: z.string(),
  })
  .describe("The roll of a game that a later release adds.");

export const rollReply = named(
  "Roll",
  z.union([
    ...GAMES.map((game) =>
      named(`${game.name.replace(/(?:^| )(.)/g, (_, letter) => letter.toUpperCase())}Roll`, game.rollSchema),
    ),
    named("OtherRoll", laterRoll),
  ]),
);

export const oddsReply = named(
  "Odds",
  z.object({
    outcomes: z.int(),
    expectedPoints: z.number(),
    distribution: z.array(z.object({ points: z.int(), count: z.int(), probability: z.number() })),
  }) satisfies z.ZodType<Odds>,
);

const round = named(
  "Round",
  z.object({
    number: z.int(),
    rolls: z
      .array(
        z.intersection(rollReply, z.object({ seat: z.int().nullable().describe("Null for the dealer.") })),
      )
      .describe("In playing order."),
    guesses: z.array(z.string()).optional().describe("By seat. Only in a game whose move is `guess`."),
    points: z.array(z.int()).describe("By seat: the change over this round."),
    scores: z.array(z.int()).describe("By seat: the totals after it."),
    proof: z.object({ commitment: hex64, seed: hex64, entropy: z.array(z.string()).describe("By seat.") }),
  }) satisfies z.ZodType<Round>,
);

export const sessionReply = named(
  "Session",
  z.object({
    id: z.string().describe("Cannot be guessed, and is enough to watch."),
    game: gameId,
    status: z.enum(STATUSES),
    version: z.int().describe("1 when created, then up by one with each change."),
    players: z.array(
      z.object({
        seat: z.int(),
        name: z.string().nullable().describe("Null while the seat is open."),
        kind: z.enum(KINDS),
        score: z.int(),
      }),
    ),
    roundsPlayed: z.int(),
    totalRounds: z.int().nullable().describe("Null: until someone stops."),
    leaders: seats.describe("The seats with the highest score."),
    winners: seats.describe("The leaders once finished, else empty."),
    stoppedBy: seats.nullable().describe("The seats of the token that stopped it."),
    next: z
      .object({ round: z.int(), move, waitingFor: seats, commitment: hex64 })
      .nullable()
      .describe("Null unless playing."),
    lastRound: round.nullable(),
    rematchId: z.string().nullable(),
    createdAt: time,
    expiresAt: time,
    links: z.object({ self: url, rounds: url, live: url, page: url }),
  }) satisfies z.ZodType<Session>,
);

export const creationReply = named(
  "Creation",
  z.object({
    session: sessionReply,
    token: z.string().describe("Shown only here. It holds `yourSeats`, and may delete the session."),
    yourSeats: seats,
    invites: z.array(z.object({ seat: z.int(), token: z.string(), url })),
  }) satisfies z.ZodType<Creation>,
);

export const roundsReply = named(
  "RoundsPage",
  z.object({
    rounds: z.array(round),
    nextUrl: url.nullable().describe("Null at the end."),
  }) satisfies z.ZodType<RoundsPage>,
);

export const seatsReply = named("Seats", z.object({ yourSeats: seats }));

export const problemSchema = named(
  "Problem",
  z.object({
    type: url.describe("Leads to a description of the code."),
    title: z.string(),
    status: z.int(),
    detail: z.string().describe("The cause and the mend."),
    code: z.enum(Object.keys(PROBLEMS)),
    errors: z
      .array(z.object({ pointer: z.string(), detail: z.string() }))
      .optional()
      .describe("With `invalid-input`: a JSON Pointer to each field at fault, empty for the whole body."),
  }),
);

export const openApiReply = named("OpenApiDocument", z.object({ openapi: z.string() }));
