import type { Round, RoundsPage } from "../../api/types";
import { roundsPath } from "../../session/paths";
import { comingTurn } from "../match/fairness-log";
import type { Match } from "../match/state";
import { get } from "./api";

/** Downloads the game for `dicecup verify`, and gives the file's name. */
export async function saveRecord({ session, rounds: seen, log }: Match): Promise<string> {
  if (!session) throw new Error("There is no game to save yet");
  // The copies that this browser saw, wherever it has them.
  const known: Record<number, Round> = { ...seen };
  for (let number = 1; number <= session.roundsPlayed; number++) {
    if (known[number]) continue;
    for (const round of (await get<RoundsPage>(roundsPath(session.id, number - 1))).rounds)
      known[round.number] ??= round;
  }
  const rounds = Object.values(known).filter((round) => round.number <= session.roundsPlayed);
  // The log of a turn that is still to come may hold entropy that is a secret.
  const isPlayed = (key: string) =>
    !session.next || key.localeCompare(comingTurn(session), "en", { numeric: true }) < 0;
  const witnessed = Object.fromEntries(Object.entries(log.turns).filter(([key]) => isPlayed(key)));

  const link = document.createElement("a");
  link.download = `dicecup-${session.game}-${session.id.slice(0, 8)}.json`;
  link.href = URL.createObjectURL(
    new Blob([JSON.stringify({ session, rounds, witnessed })], { type: "application/json" }),
  );
  link.click();
  return link.download;
}
