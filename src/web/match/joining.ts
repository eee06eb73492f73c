// Joining a table, and changing a name.

import { peopleAt } from "../../session/people";
import { newGuest, returningId } from "./access";
import { followsRematch } from "./next-game";
import { isSoleHost, phaseOf, yourIds } from "./read";
import { send } from "./sending";
import { isAlike, nameProblem, typedName } from "./setup";
import type { Match } from "./state";

const OWN_SEAT = "open Share in the browser where you joined, and use its private link here.";

/** Whether the page asks for a name to join with. After the start, joining leads to the bench. */
export function mayJoin(match: Match): boolean {
  const { session, lobbyToken, offer } = match;
  if (phaseOf(match) === "invited") return true;
  const isOpen = session && !session.rematchId && lobbyToken && !offer;
  return Boolean(isOpen) && yourIds(match).length === 0 && !isSoleHost(match);
}

/** The id that a join would give back, with its name and wins. */
export function comebackId(match: Match): number | undefined {
  return match.session && mayJoin(match) ? returningId(match.session, match.credentials) : undefined;
}

/** The token stays saved, so its person can still come back later. */
export function chooseSomeoneElse(match: Match): Match {
  const [credentials = null, ...formerPlayers] = match.formerPlayers;
  return { ...match, credentials, formerPlayers, setup: { ...match.setup, names: ["", ""] } };
}

/** What is wrong with the name that is being typed, to join with or to change to. */
export function typedNameProblem(match: Match): string | null {
  const { session, renaming, setup, outgoing } = match;
  if (!renaming && comebackId(match)) return null;
  const typed = renaming ? renaming.typed : setup.names[0];
  const name = typedName(typed);
  // A push can show this browser's own new player before the reply does.
  const others = session && (renaming || !outgoing) ? peopleAt(session) : [];
  const twin = others.find((other) => other.id !== renaming?.player && isAlike(other.name, name));
  if (!twin) return nameProblem(typed);
  const isElsewhere = session?.hosts && !yourIds(match).includes(twin.id);
  return `Someone here has that name, so choose another.${isElsewhere ? ` If it is you, ${OWN_SEAT}` : ""}`;
}

export function join(match: Match, random: string): Match {
  if (typedNameProblem(match)) return match;
  const name = comebackId(match) ? undefined : typedName(match.setup.names[0]);
  return send({ ...match, credentials: match.credentials ?? newGuest(random) }, { type: "take-seat", name });
}

export function rename(match: Match): Match {
  const { session, renaming, notice } = match;
  const name = typedName(renaming?.typed);
  if (!session || !renaming || !name || typedNameProblem(match)) return match;
  // Whoever has opened an older game's result means to correct that result, and not the game that is being played.
  const isForThisGameOnly = session.rematchId !== null && !followsRematch(match);
  const earlier = notice?.type === "gave-up" && notice.request.type === "rename" && notice.request;
  const replaces = earlier ? [...earlier.replaces, earlier.name] : [];
  const request = { player: renaming.player, name, version: session.version, replaces, isForThisGameOnly };
  return send({ ...match, renaming: null }, { type: "rename", ...request });
}
