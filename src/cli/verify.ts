// `dicecup verify`.

import { levelOf } from "../audit/fairness-log";
import { allRounds, faultInRecord, type GameRecord } from "../audit/record";
import { gameById } from "../games/registry";
import { turnsOf } from "../session/turn";
import { ImpossibleRound, readRecord } from "./read-record";

const USAGE = `Usage: dicecup verify <file or address>

Checks a whole game: a record that the page saved, or a session's page or API address.
Exits with 0 if all holds, 1 for a fault, and 2 if it could not read the game.`;

/** Gives the exit code. */
export async function verify(args: string[]): Promise<0 | 1 | 2> {
  if (args.includes("--help")) {
    console.log(USAGE);
    return 0;
  }
  const [source, extra] = args;
  if (!source || source.startsWith("--") || extra !== undefined) {
    console.error(USAGE);
    return 2;
  }
  let record: GameRecord;
  try {
    record = await readRecord(source);
  } catch (error) {
    if (error instanceof ImpossibleRound) return reportFault(error.message);
    console.error(`dicecup: ${(error as Error).message}`);
    return 2;
  }
  const fault = faultInRecord(record);
  if (fault) return reportFault(fault);
  console.log(report(record));
  return 0;
}

function reportFault(fault: string): 1 {
  console.log(`The game does not hold. ${fault}`);
  return 1;
}

function report(record: GameRecord): string {
  const { session, witnessed = {} } = record;
  const levels = allRounds(record).flatMap((round) =>
    turnsOf(round).map((turn) => levelOf(round, turn, witnessed)),
  );
  const count = (...wanted: string[]) => levels.filter((level) => wanted.includes(level)).length;
  const seen = levels.length - count("unwitnessed");
  const worth =
    seen === 0
      ? "This proves that the record agrees with itself and with the rules. It does not prove that the server\ndid not choose its seeds: that needs each commitment as it was shown before its turn."
      : `The browser that saved it saw ${seen} of the commitments before their turns, so those seeds were not changed.\nIn ${count("verified")} of those turns it alone added randomness, so the server could not choose the dice.\nThat rests on the file's own notes, so it is no proof to someone who does not trust whoever saved it.`;
  const standIns = allRounds(record).flatMap((round) => round.standIns).length;
  const standInNote =
    standIns > 0
      ? `\nStand-ins: ${standIns}. Those seats added no randomness, so the server could have chosen the dice of their turns.`
      : "";
  return `The game holds: ${gameById(session.game).name}, ${session.status}. Rounds: ${session.roundsPlayed}. Turns: ${levels.length}.
Every commitment, die, computer's guess, score, total and winner is right, and no round is missing.
${worth}${standInNote}
It cannot show that a person's guess is the one they made, or why a game was stopped or a seat was left.
It can check neither who asked for a stand-in, nor the players' wins, which rest on earlier games.
It cannot vouch for a roll that another device asked for: that device and the server together could choose it.
It does not check the wording of explanations.`;
}
