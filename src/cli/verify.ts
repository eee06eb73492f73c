// `dicecup verify`.

import { levelOf } from "../audit/fairness-log";
import { allRounds, faultInRecord, type GameRecord } from "../audit/record";
import { gameById } from "../games/registry";
import { turnsOf } from "../session/turn";
import { ImpossibleRound, readRecord } from "./read-record";
import { LIMIT_TEXTS } from "./record-size";

const USAGE = `Usage: dicecup verify <file or address>

Checks a whole game. Give the file from the page's "Save the record", or the game's page or API address.

Exit codes:
  0  the game passed the check
  1  the game failed the check, and the first fault is printed
  2  the command was used wrongly, or the game could not be read`;

const HELP = `${USAGE}

A record is not read if it has more than:
  ${LIMIT_TEXTS.join("\n  ")}`;

/** Gives the exit code. */
export async function verify(args: string[]): Promise<0 | 1 | 2> {
  if (args.includes("--help")) {
    console.log(HELP);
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
  console.log(`The game failed the check. ${fault}`);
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
      ? "This proves that the record is consistent and follows the rules. It does not prove that the server\ndid not choose the dice. For that, you need each commitment as it was shown before its turn."
      : `The browser that saved this record saw ${seen} of the commitments before their turns, so those seeds were not changed.\nIn ${count("verified")} of those turns only that browser added randomness, so the server could not choose the dice.\nThese counts come from the file itself, so they prove nothing unless you trust whoever saved it.`;
  const standIns = allRounds(record).flatMap((round) => round.standIns).length;
  const standInNote =
    standIns > 0
      ? `\nStand-ins: ${standIns}. Those seats added no randomness, so the server could have chosen the dice of their turns.`
      : "";
  return `The game passed the check: ${gameById(session.game).name}, ${session.status === "abandoned" && session.hasResult ? "ended early" : session.status}. Rounds: ${session.roundsPlayed}. Turns: ${levels.length}.
Every commitment, die, computer's guess, score, total and winner is right, and no round is missing.
${worth}${standInNote}
This check cannot show that a recorded guess is the one a person made, or who stopped or left a game, when, and why.
It cannot check who asked for a stand-in, or the players' wins from earlier games.
It cannot vouch for a roll that another device asked for: that device and the server together could choose it.
It does not check the wording of explanations.`;
}
