// Checks a whole game by playing it again from its proofs.

import * as z from "zod";
import { diceFrom } from "../fairness/dice";
import type { Occupant } from "../games/game";
import { isFixed, isLastRound, lengthFor } from "../games/length";
import { gameById } from "../games/registry";
import { addPoints } from "../games/scores";
import { startsTogether, turnsFor } from "../games/turns";
import { isInContention, leadingSeats, winningSeats } from "../session/endings";
import { playerSchema, type Round, roundSchema, sessionSchema, type View } from "../session/public";
import { hasSeveralPeople, isEmpty, presentOf, withoutEmpty } from "../session/seats";
import { occupantsOf } from "../session/state";
import { hasMovedIn, turnOfSeat, turnsOf } from "../session/turn";
import { faultAgainstLog, isAcceptedIn, type LoggedTurns, roundOfKey } from "./fairness-log";
import { faultInProofs } from "./proofs";

const attemptSchema = z.object({ seat: z.int(), entropy: z.string(), isAccepted: z.boolean().optional() });
export const loggedTurnSchema = z.object({ commitment: z.string(), sent: z.array(attemptSchema) });
const logSchema: z.ZodType<LoggedTurns> = z.record(z.string(), loggedTurnSchema);

// Records that an older release saved lack the fields that get a default here.
export const savedRoundSchema = roundSchema.extend({ standIns: roundSchema.shape.standIns.default([]) });

const seatIfOpen = (player: unknown) =>
  Object(player).kind === "open" ? { ...Object(player), kind: "human", name: "Open seat" } : player;

export const recordSchema = z.object({
  session: sessionSchema
    .partial({ links: true })
    .extend({
      players: z.array(
        z.preprocess(
          seatIfOpen,
          playerSchema.extend({
            id: playerSchema.shape.id.default(null),
            isOut: z.boolean().default(false),
            wins: z.int().default(0),
          }),
        ),
      ),
      bench: sessionSchema.shape.bench.default([]),
      standings: sessionSchema.shape.standings.default([]),
      hasResult: z.boolean().optional(),
      hosts: sessionSchema.shape.hosts.default(null),
      rollsTogether: z.boolean().default(false),
      lastRound: savedRoundSchema.nullable(),
      partialRound: savedRoundSchema.nullable(),
      droppedRound: sessionSchema.shape.droppedRound.default(null),
      previousId: sessionSchema.shape.previousId.default(null),
    })
    .transform((session) => ({ ...session, hasResult: session.hasResult ?? session.status === "finished" })),
  rounds: z.array(savedRoundSchema),
  /** The fairness log of the page that saved it. */
  witnessed: logSchema.optional(),
});

export type GameRecord = z.infer<typeof recordSchema>;

/** The complete rounds, and then the one that is not. */
export function allRounds({ session, rounds }: GameRecord): Round[] {
  return session.partialRound ? [...rounds, session.partialRound] : rounds;
}

/** The first fault, or null. */
export function faultInRecord(record: GameRecord): string | null {
  const { session, rounds, witnessed = {} } = record;
  const { players } = session;
  const tableFault = faultInSeats(session) ?? faultInStatus(session) ?? faultInRolling(session);
  if (tableFault) return tableFault;
  const missing = rounds.findIndex((round, index) => round.number !== index + 1);
  if (missing >= 0) return `Round ${missing + 1} is missing, or out of its place.`;
  if (rounds.length < session.roundsPlayed) return `Round ${rounds.length + 1} is missing.`;
  if (rounds.length > session.roundsPlayed)
    return `The session counts ${session.roundsPlayed} rounds, and the record has more.`;

  const seeds = new Set<string>();
  let before: Round | undefined;
  for (const round of allRounds(record)) {
    const fault =
      faultInProofs(
        round,
        players,
        gameById(session.game).choices,
        round !== session.partialRound,
        session.rollsTogether,
      ) ??
      faultAgainstLog(round, players, witnessed) ??
      (round.proofs.every(({ seed }) => !seeds.has(seed) && seeds.add(seed))
        ? null
        : "A seed is used twice.") ??
      faultInPlay(round, before, session);
    if (fault) return `Round ${round.number}: ${fault}`;
    before = round;
  }
  const lastNumber = before?.number ?? 0;
  const lost = Object.keys(witnessed).find(
    (key) => roundOfKey(key) > lastNumber && isAcceptedIn(witnessed[key], players),
  );
  // A pending guess is accepted but shows in no round, and so is a roll in a dropped round.
  if (lost && (session.status === "finished" || roundOfKey(lost) > session.roundsPlayed + 1)) {
    return `Round ${roundOfKey(lost)} is missing, though the server accepted a move in it.`;
  }
  return faultInOutcome(session, rounds.at(-1));
}

function faultInSeats({ players, maxPlayers, status }: View): string | null {
  if (players.some((player, seat) => player.seat !== seat))
    return "The players are not in the order of their seats.";
  if (players.some((player) => isEmpty(player) && !player.left))
    return "A seat has no name, though it was not left.";
  const out = players.filter(({ isOut }) => isOut);
  if (out.some(({ left }) => !left)) return "A player is out, though they have not left.";
  if (out.length > 0 && players.filter(isInContention).length < 2)
    return "A player is out, though the game could not have gone on without them.";
  if (maxPlayers === null)
    return players.some(({ left }) => left) ? "A seat was left, though there is no lobby." : null;
  const isTooFew = presentOf(players).length < 2 && status === "playing";
  return isTooFew ? "The game is in play, though fewer than two players are left." : null;
}

function faultInStatus(session: View): string | null {
  const { game, status, players, maxPlayers, roundsPlayed, partialRound, droppedRound, next } = session;
  if (
    !isFixed(session) &&
    isFixed(lengthFor(session, gameById(game).length, hasSeveralPeople(players, maxPlayers !== null)))
  )
    return "The game has no length or target, though such a table always has one.";
  if (status === "waiting" && (roundsPlayed > 0 || partialRound))
    return "The game is waiting, though it has been played.";
  if (status === "finished" && partialRound) return "The game is finished in the middle of a round.";
  const mayHaveDropped = status === "abandoned" && !partialRound;
  if (droppedRound !== null && !(mayHaveDropped && droppedRound === roundsPlayed + 1))
    return "The dropped round is not the one in which the game was abandoned.";
  const coming = status === "playing" ? roundsPlayed + 1 : undefined;
  return next?.round === coming ? null : "The coming turn does not follow from the rounds and the status.";
}

/** A seat that was left in play keeps its name, so those with names are the ones who started. */
function faultInRolling({
  game,
  status,
  players,
  roundsPlayed,
  partialRound,
  rollsTogether,
}: View): string | null {
  const isDue = status !== "waiting" && startsTogether(gameById(game), withoutEmpty(players).length);
  const mayNotHaveStarted = status === "abandoned" && roundsPlayed === 0 && !partialRound;
  if (rollsTogether === isDue || (isDue && mayNotHaveStarted)) return null;
  return "Whether the game rolls together does not follow from how many started it.";
}

function faultInPlay(round: Round, before: Round | undefined, session: View): string | null {
  if (round.number !== (before?.number ?? 0) + 1) return "It does not follow the round before it.";
  if (before && isLastRound(session, before.number, before.scores))
    return "It was played after the game's end.";
  if (round.standIns.length > 0 && !session.hosts) return "It has a stand-in, though the table has no hosts.";
  const game = turnsFor(gameById(session.game), session.rollsTogether);
  const occupants = occupantsIn(round, before, session);
  if (session.maxPlayers && round !== session.partialRound && occupants.filter(Boolean).length < 2)
    return "It was completed with fewer than two players.";
  const rolls: Round["rolls"] = [];
  let points = occupants.map(() => 0);
  const moversNow = () => game.movers(occupants, rolls.length > 0 ? { rolls, points } : null);

  for (const turn of turnsOf(round)) {
    const movers = moversNow();
    if (!movers) return "It has a turn too many.";
    const guesses = occupants.map((_, seat) =>
      movers.includes(seat) ? (turn.guesses?.[seat] ?? null) : null,
    );
    if (game.choices.length > 0 && movers.some((seat) => !game.choices.includes(guesses[seat] ?? ""))) {
      return "A player's guess is missing.";
    }
    const play = game.playTurn(diceFrom(turn.proof.seed, turn.proof.entropy), {
      occupants,
      movers,
      standIns: turn.standIns,
      guesses,
    });
    if (
      !isSame(
        play.rolls.map(({ seat }) => seat),
        turn.rolls.map(({ seat }) => seat),
      )
    )
      return "A roll was made out of turn.";
    if (!isSame(play.rolls, turn.rolls)) return "A roll is not scored by the rules.";
    if (!isSame(play.guesses, turn.guesses)) return "It has a guess from a seat that was not in play.";
    rolls.push(...play.rolls);
    points = addPoints(points, play.points);
  }
  if (!isSame(points, round.points))
    return `The points are ${round.points.join(", ")}, and the rules give ${points.join(", ")}.`;
  const scores = addPoints(points, before?.scores ?? []);
  return isSame(scores, round.scores)
    ? null
    : `The totals are ${round.scores.join(", ")}, and the points add up to ${scores.join(", ")}.`;
}

/** A record does not say when a seat was left. It was in play for as long as it moved in every round. */
function occupantsIn(round: Round, before: Round | undefined, { players }: View): Occupant[] {
  const wasInPlay = (seat: number) => turnOfSeat(round, seat) && (!before || turnOfSeat(before, seat));
  return occupantsOf(
    players.map((player) =>
      !isEmpty(player) && wasInPlay(player.seat) ? { ...player, left: null } : player,
    ),
  );
}

function faultInOutcome(session: View, last: Round | undefined): string | null {
  const { players, status, partialRound } = session;
  if (!isSame(session.lastRound, last ?? null)) return "The session's last round is not the record's.";
  const totals = (partialRound ?? last)?.scores ?? players.map(() => 0);
  const wrong = players.find(({ seat, score }) => score !== totals[seat]);
  if (wrong)
    return `Seat ${wrong.seat} has a score of ${wrong.score}, and its rounds add up to ${totals[wrong.seat]}.`;

  const isPlayedOut = last !== undefined && isLastRound(session, last.number, last.scores);
  if (isPlayedOut && status !== "finished") return `The game is ${status}, though its last round was played.`;
  if (status === "finished" && !isPlayedOut && isFixed(session))
    return "The game is finished before its last round.";
  if (last && status === "finished" && isOutAfterTheEnd(session, last))
    return "A player is out, though the game finished with their move.";
  const leaders = leadingSeats(players);
  if (!isSame(session.leaders, leaders))
    return `The leaders are seats [${session.leaders}], and should be [${leaders}].`;
  // An abandoned game may have no result however far it got, as those before release 2.0 had none.
  const mayHaveResult =
    status === "finished" || (status === "abandoned" && last !== undefined && session.stoppedBy);
  if (session.hasResult ? !mayHaveResult : status === "finished")
    return "Whether the game has a result does not follow from its status and its rounds.";
  const winners = winningSeats(session);
  return isSame(session.winners, winners)
    ? null
    : `The winners are seats [${session.winners}], and should be [${winners}].`;
}

/** Whoever moved in the last turn had no time to leave, unless the round then waited for a later seat that left too. */
function isOutAfterTheEnd({ game, players, rollsTogether }: View, last: Round): boolean {
  const turn = turnsOf(last).at(-1);
  const out = players.filter(({ isOut }) => isOut);
  const suspects = turnsFor(gameById(game), rollsTogether).isOneTurn ? out : out.slice(-1);
  return turn !== undefined && suspects.some(({ seat }) => hasMovedIn(turn, seat));
}

/** The same data, in any order of fields. An explanation is only words, which a release may change. */
function isSame(a: unknown, b: unknown): boolean {
  if (typeof a !== "object" || typeof b !== "object" || !a || !b) return a === b;
  const keys = new Set([...Object.keys(a), ...Object.keys(b)]);
  return [...keys].every((key) => key === "explanation" || isSame(Reflect.get(a, key), Reflect.get(b, key)));
}
