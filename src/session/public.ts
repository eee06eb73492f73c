// The shapes in which everybody sees a session. The types come from the schemas, as the OpenAPI document does.

import * as z from "zod";
import { KINDS } from "../games/game";
import { gameInfoSchema, rollSchema } from "../games/registry";
import { HOSTS } from "./permissions";
import { STATUSES } from "./status";

export const seatListSchema = z.array(z.int());
const hex64 = z.string().regex(/^[0-9a-f]{64}$/);
const time = z.string().meta({ format: "date-time" });
export const urlSchema = z.string().meta({ format: "uri" });

export const turnProofSchema = z.object({
  commitment: hex64,
  seed: hex64,
  entropy: z
    .array(z.string())
    .describe("Each seat's entropy. It is empty for a seat that did not move or sent none."),
  rollCount: z.int().describe("How many of the round's `rolls` this proof covers."),
});

export const roundSchema = z.object({
  number: z.int(),
  rolls: z
    .array(
      z.intersection(
        rollSchema,
        z.object({ seat: z.int().nullable().describe("The seat that rolled, or null for the dealer.") }),
      ),
    )
    .describe("The rolls, in playing order."),
  guesses: z
    .array(z.string().nullable())
    .optional()
    .describe(
      "Each seat's guess, or null if its player has left. Only a game whose move is `guess` has this.",
    ),
  points: z.array(z.int()).describe("How much each seat's score changed in this round."),
  scores: z.array(z.int()).describe("Each seat's total after this round."),
  proofs: z.array(turnProofSchema).describe("One proof for each turn, in order."),
  standIns: seatListSchema.describe("The seats for which a stand-in moved, in order."),
});

export const playerSchema = z.object({
  seat: z.int(),
  id: z
    .int()
    .nullable()
    .describe(
      "The player's id, or null for an empty seat. It stays theirs through the series, whatever their seat, and nobody else gets it.",
    ),
  name: z
    .string()
    .nullable()
    .describe(
      "The name as it was typed, or null while the seat is empty. Players may share a name. Transcripts, link previews and the page then number them by id, as `Jack (1)` and `Jack (2)`, and a third player who typed `Jack (2)` is shown as `Jack (2) (3)`. They also number names that differ only in spaces, invisible characters, compatibility forms such as full-width letters, or look-alike Latin, Cyrillic and Greek letters.",
    ),
  kind: z.enum(KINDS),
  score: z.int(),
  left: z
    .enum(["quit", "removed"])
    .nullable()
    .describe("How the player left the lobby, or null if they have not left."),
  isOut: z
    .boolean()
    .describe(
      "Whether the player left or was removed while the game went on. Such a seat keeps its score, but neither leads nor wins.",
    ),
  wins: z
    .int()
    .describe(
      "How many games of the series this player has won or tied, including this game. A game with no rounds does not count.",
    ),
});

const benchedSchema = z.object({
  id: z.int(),
  name: z.string(),
  wins: z.int(),
  isLatecomer: z
    .boolean()
    .describe(
      "Whether this person has had no seat since they joined. Such a guest is not a host while the game is in play.",
    ),
});

const standingSchema = z.object({ id: z.int(), name: z.string(), wins: z.int() });

export const sessionSchema = z.object({
  id: z.string().describe("The id cannot be guessed. Anyone who has it can watch the session."),
  game: gameInfoSchema.shape.id,
  status: z.enum(STATUSES),
  version: z.int().describe("The version starts at 1, and goes up by one with each change."),
  players: z.array(playerSchema),
  bench: z
    .array(benchedSchema)
    .describe(
      "The people at the table who have no seat in this game, longest waiting first. It is empty without a lobby, and before the start.",
    ),
  standings: z
    .array(standingSchema)
    .describe(
      "Everybody who has won a game of the series, whether seated, on the bench or gone: most wins first, and then lowest id. Of those who have gone, the table keeps the 60 who stand highest.",
    ),
  maxPlayers: z.int().nullable().describe("The size of the lobby, or null without one."),
  hosts: z.enum(HOSTS).nullable().describe("Who runs the lobby, or null without one."),
  rollsTogether: z
    .boolean()
    .describe(
      "Whether everybody rolls in one turn, as in a Run For It game that starts with more than eight players. Each roll is then pending until all are in, and one seed gives six dice to each player who has not left, in seat order.",
    ),
  roundsPlayed: z.int().describe("Complete rounds."),
  totalRounds: z.int().nullable().describe("The game finishes after this round."),
  targetScore: z
    .int()
    .nullable()
    .describe("The game finishes after the round in which a player reaches this score."),
  leaders: seatListSchema.describe("The seats with the highest score, among those that are not out."),
  winners: seatListSchema.describe(
    "The leaders of a game that has a result. If it was abandoned, the seats in `stoppedBy` do not win, unless they include every person who is not out, and those are two or more.",
  ),
  hasResult: z.boolean().describe("Whether the game is finished, or was abandoned after a complete round."),
  stoppedBy: seatListSchema
    .nullable()
    .describe("The seats of the token that ended the game by stopping it, leaving it or removing a player."),
  next: z
    .object({
      round: z.int(),
      move: gameInfoSchema.shape.move,
      waitingFor: seatListSchema,
      commitment: hex64,
    })
    .nullable()
    .describe("The coming turn, or null if the game is not in play."),
  lastRound: roundSchema.nullable().describe("The last complete round."),
  partialRound: roundSchema
    .nullable()
    .describe(
      "The turns so far of a round that is not complete. The scores and `leaders` include it, but `roundsPlayed`, `lastRound` and the list of rounds do not. It is dropped when the game ends, so an ended game has one only if it ended before release 3.0.",
    ),
  droppedRound: z
    .int()
    .nullable()
    .describe("The number of the unfinished round whose rolls were taken back as the game ended, or null."),
  previousId: z.string().nullable().describe("The id of the previous game in the series."),
  rematchId: z
    .string()
    .nullable()
    .describe("The id of the next game. Once it is set, this game is a record."),
  createdAt: time,
  expiresAt: time,
  links: z.object({ self: urlSchema, rounds: urlSchema, live: urlSchema, page: urlSchema }),
});

export type TurnProof = z.infer<typeof turnProofSchema>;
export type Round = z.infer<typeof roundSchema>;
export type Session = z.infer<typeof sessionSchema>;
export type Standing = z.infer<typeof standingSchema>;
export type Player = Session["players"][number];

/** A Session before it has links, which depend on the origin that a client used. */
export type View = Omit<Session, "links">;
