// The replies that are not a session's or a game's own shapes, and the names that the OpenAPI document gives to all.

import * as z from "zod";
import { oddsSchema } from "../../games/odds";
import { GAMES, gameInfoSchema, rollSchema } from "../../games/registry";
import { ROLES } from "../../session/permissions";
import {
  roundSchema,
  seatListSchema,
  sessionSchema,
  turnProofSchema,
  urlSchema as url,
} from "../../session/public";
import { replaySchema } from "../../session/replay";
import { problemSchema } from "../http/problem";

export const indexSchema = z.object({
  name: z.string(),
  version: z.string(),
  links: z.object({
    games: url,
    openapi: url,
    docs: url,
    home: url.describe(
      "The home page, as other devices reach it. Asked on a loopback address, a server that listens on a network gives its address there.",
    ),
  }),
  publicUrl: url
    .nullable()
    .describe("The origin that the server's owner chose for all links with `--public-url`, or null."),
  isOffline: z
    .boolean()
    .describe("Whether a local server is open to other devices, but its machine is on no network just now."),
});

export const healthSchema = z.object({ status: z.literal("ok"), version: z.string() });

export const gameListSchema = z.object({ games: z.array(gameInfoSchema) });

const yourPlayers = {
  yourSeats: seatListSchema,
  yourIds: z
    .array(z.int())
    .describe("The ids of the token's people. Look them up in any later Session's `players` and `bench`."),
};

export const creationSchema = z.object({
  session: sessionSchema,
  token: z
    .string()
    .describe(
      "The creator's token, which no other reply shows. It plays `yourSeats` and can delete the session.",
    ),
  ...yourPlayers,
  lobby: z
    .object({ code: z.string().describe("Guests send it as their token to take a seat."), url })
    .nullable()
    .describe("What to share with guests. It is null without a lobby."),
});

export const takenSeatSchema = z.object({
  session: sessionSchema,
  token: z.string().describe("The seat's own token, which nobody else knows."),
  ...yourPlayers,
});

export const foundLobbySchema = z.object({
  session: sessionSchema,
  token: z.string().describe("The code, in its written form. Send it to take a seat."),
});

export const roundsPageSchema = z.object({
  rounds: z.array(roundSchema),
  nextUrl: url.nullable().describe("The address of the next page, or null on the last page."),
});

export const seatsSchema = z.object({ ...yourPlayers, role: z.enum(ROLES) });

export const oEmbedSchema = z.object({
  version: z.literal("1.0"),
  type: z.literal("rich"),
  title: z.string(),
  provider_name: z.string(),
  provider_url: url,
  html: z.string().describe("An iframe that plays the game."),
  width: z.int(),
  height: z.int(),
});

export const openApiSchema = z.looseObject({ openapi: z.string() });

export type Index = z.infer<typeof indexSchema>;
export type Creation = z.infer<typeof creationSchema>;
export type TakenSeat = z.infer<typeof takenSeatSchema>;
export type FoundLobby = z.infer<typeof foundLobbySchema>;
export type RoundsPage = z.infer<typeof roundsPageSchema>;
export type Seats = z.infer<typeof seatsSchema>;

export const NAMED_SCHEMAS: Record<string, z.ZodType> = {
  Index: indexSchema,
  Health: healthSchema,
  Game: gameInfoSchema,
  GameList: gameListSchema,
  ...Object.fromEntries(
    GAMES.map((game) => [
      `${game.name.replace(/(?:^| )(.)/g, (_, letter) => letter.toUpperCase())}Roll`,
      game.rollSchema,
    ]),
  ),
  Roll: rollSchema,
  Odds: oddsSchema,
  Replay: replaySchema,
  TurnProof: turnProofSchema,
  Round: roundSchema,
  Session: sessionSchema,
  Creation: creationSchema,
  TakenSeat: takenSeatSchema,
  FoundLobby: foundLobbySchema,
  RoundsPage: roundsPageSchema,
  Seats: seatsSchema,
  OEmbed: oEmbedSchema,
  Problem: problemSchema,
  OpenApiDocument: openApiSchema,
};
