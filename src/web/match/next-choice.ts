// A host's choice of another game, length or players for the rematch. It is made in the match's setup.

import { isFixed } from "../../games/length";
import { presentOf } from "../../session/seats";
import { phaseOf } from "./read";
import type { RematchRequest } from "./requests";
import { lengthOf, lengthProblem } from "./setup";
import type { Match } from "./state";

export function isChoosingNext(match: Match): boolean {
  return match.isSetupOpen && phaseOf(match) === "ended" && !match.session?.rematchId;
}

function mostSeats({ session, setup: { game } }: Match): number {
  if (!session?.maxPlayers) return game.seatCount.max;
  return game.id === session.game ? session.maxPlayers : game.seatCount.lobbyMax;
}

/** The seats among which the host chooses who sits out. Empty unless the game would be full, with no room for anyone who waits. */
export function seatsToChooseFrom(match: Match): number[] {
  const present = presentOf(match.session?.players ?? []).map(({ seat }) => seat);
  return match.session?.maxPlayers && present.length >= mostSeats(match) ? present : [];
}

function sittingOut(match: Match): number[] {
  return seatsToChooseFrom(match).filter((seat) => match.setup.sittingOut.includes(seat));
}

/** Why that game cannot be played, as a sentence, or null. */
export function nextGameProblem(match: Match): string | null {
  const { session, setup } = match;
  const count = presentOf(session?.players ?? []).length;
  const tooMany = count - sittingOut(match).length - mostSeats(match);
  if (tooMany <= 0) return lengthProblem(setup.length);
  const limit = `${setup.game.name} seats ${mostSeats(match)}, and you are ${count}.`;
  if (!session?.maxPlayers) return `${limit} Choose another game.`;
  return `${limit} Choose ${tooMany}${sittingOut(match).length > 0 ? " more" : ""} to sit out.`;
}

export function nextGameRequest(match: Match): RematchRequest {
  const [length, without] = [lengthOf(match.setup), sittingOut(match)];
  const choices = {
    game: match.setup.game.id,
    ...(isFixed(length) && length),
    ...(without.length > 0 && { without }),
  };
  return { type: "rematch", choices };
}
