// Getting a seat, now or in the next game, and changing its name.

import { presentOf } from "../../session/seats";
import { phaseOf, runsTable, yourSeats } from "./read";
import { ask } from "./sending";
import { nameProblem, typedName } from "./setup";
import type { Match } from "./state";

/** Whether this browser has the lobby's token, but came too late for a seat in this game. */
export function isLatecomer(match: Match): boolean {
  const { session, lobbyToken, linkCredentials } = match;
  if (!session || session.status === "waiting" || session.rematchId || linkCredentials) return false;
  return (
    lobbyToken !== null && phaseOf(match) !== "invited" && yourSeats(match).length === 0 && !runsTable(match)
  );
}

/** Whether a rematch would begin with every seat taken. */
export function isTableFull({ session }: Match): boolean {
  return presentOf(session?.players ?? []).length === session?.maxPlayers;
}

/** Whether the page asks for a name to join with. */
export function mayJoin(match: Match): boolean {
  return (
    phaseOf(match) === "invited" || (isLatecomer(match) && match.waitingName === null && !isTableFull(match))
  );
}

export function join(match: Match, random: string): Match {
  const [typed] = match.setup.names;
  if (nameProblem(typed)) return match;
  const name = typedName(typed);
  if (isLatecomer(match)) return { ...match, waitingName: name ?? "" };
  if (!match.linkCredentials) return ask(match, { type: "take-seat", name });
  // If two people join one open seat, only their names tell who got it, so their default names must differ.
  const guestNumber = 100 + (Number.parseInt(random.slice(0, 6), 16) % 900);
  return ask(match, { type: "join", name: name ?? `Guest ${guestNumber}` });
}

export function seatLatecomer(match: Match): Match {
  const { waitingName, isSittingOut, outgoing, notice } = match;
  const isDue = waitingName !== null && !isSittingOut && phaseOf(match) === "invited" && !outgoing && !notice;
  return isDue ? ask(match, { type: "take-seat", name: waitingName || undefined }) : match;
}

export function rename(match: Match): Match {
  const { renaming, outgoing } = match;
  const name = typedName(renaming?.typed);
  if (!renaming || !name || nameProblem(name) || (outgoing && !outgoing.failure)) return match;
  return ask({ ...match, renaming: null }, { type: "rename", seat: renaming.seat, name });
}
