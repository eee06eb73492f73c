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

export const proofSchema = z.object({
  commitment: hex64,
  seed: hex64,
  entropy: z.array(z.string()).describe("By seat. Empty for a seat that did not move, or sent none."),
});

export const turnProofSchema = proofSchema.extend({
  rollCount: z.int().describe("How many of the round's `rolls` it covers."),
});

export const roundSchema = z.object({
  number: z.int(),
  rolls: z
    .array(
      z.intersection(rollSchema, z.object({ seat: z.int().nullable().describe("Null for the dealer.") })),
    )
    .describe("In playing order."),
  guesses: z
    .array(z.string().nullable())
    .optional()
    .describe("By seat; null for one that was left. Only in a game whose move is `guess`."),
  points: z.array(z.int()).describe("By seat: the change over this round."),
  scores: z.array(z.int()).describe("By seat: the totals after it."),
  proof: proofSchema.nullable().describe("Null unless the round is complete and had one turn."),
  proofs: z.array(turnProofSchema).describe("One for each turn, in order."),
  standIns: seatListSchema.describe("The seats that were stood in for, in order."),
});

export const playerSchema = z.object({
  seat: z.int(),
  name: z.string().nullable().describe("Null while the seat is open or empty."),
  kind: z.enum(KINDS),
  score: z.int(),
  left: z.enum(["quit", "removed"]).nullable().describe("How a lobby's seat was left, if it was."),
  wins: z
    .int()
    .describe("The games of the series that this player has won, counting this one once it is finished."),
});

export const sessionSchema = z.object({
  id: z.string().describe("Cannot be guessed, and is enough to watch."),
  game: gameInfoSchema.shape.id,
  status: z.enum(STATUSES),
  version: z.int().describe("1 when created, then up by one with each change."),
  players: z.array(playerSchema),
  maxPlayers: z.int().nullable().describe("Null without a lobby."),
  hosts: z.enum(HOSTS).nullable().describe("Who runs the table, if it was created with `hosts`."),
  rollsTogether: z
    .boolean()
    .describe("Whether all roll in one turn, as in a Run For It game that starts with more than eight."),
  roundsPlayed: z.int().describe("Complete rounds."),
  totalRounds: z.int().nullable().describe("The game finishes after this round."),
  targetScore: z.int().nullable().describe("The game finishes after the round in which a seat reaches this."),
  leaders: seatListSchema.describe("The seats with the highest score."),
  winners: seatListSchema.describe("The leaders once finished, else empty."),
  stoppedBy: seatListSchema.nullable().describe("The seats of the token that stopped it."),
  next: z
    .object({
      round: z.int(),
      move: gameInfoSchema.shape.move,
      waitingFor: seatListSchema,
      commitment: hex64,
    })
    .nullable()
    .describe("The coming turn. Null unless playing."),
  lastRound: roundSchema.nullable().describe("The last complete round."),
  partialRound: roundSchema.nullable().describe("The turns taken in a round that is not complete."),
  isRematch: z.boolean().describe("Whether an earlier game's rematch created this session."),
  previousId: z.string().nullable().describe("The game before this one in the series."),
  rematchId: z.string().nullable(),
  createdAt: time,
  expiresAt: time,
  links: z.object({ self: urlSchema, rounds: urlSchema, live: urlSchema, page: urlSchema }),
});

export type TurnProof = z.infer<typeof turnProofSchema>;
export type Round = z.infer<typeof roundSchema>;
export type Session = z.infer<typeof sessionSchema>;
export type Player = Session["players"][number];

/** A Session before it has links, which depend on the origin that a client used. */
export type View = Omit<Session, "links">;
