// What this browser should know or can do, besides its move.

import type { JSX } from "preact";
import { hasEnded } from "../../../session/status";
import { awaySeats, isAcrossDevices } from "../../match/read";
import { Names } from "../common/names";
import { KeepYourSeat } from "../parts";
import { leave } from "./questions";
import type { Scene } from "./scene";

export function Hints(scene: Scene): JSX.Element {
  const { match, phase, standing, names, nextGame } = scene;
  const { session, pass, lobby } = match;
  const missed = awaySeats(match).filter((seat) => standing.next?.waitingFor.includes(seat));
  const isGuest = Boolean(session?.maxPlayers) && !pass?.isHost;
  // The host may be the one who is away, and then nothing but another table helps.
  const isHeldUp = isGuest && phase === "playing" && missed.length > 0;
  const isOutside = isGuest && lobby !== null && (phase === "watching" || (phase === "ended" && !pass));
  return (
    <>
      <p class="hint" role="status">
        {nextGame && session?.rematchId
          ? "A newer game follows this one."
          : (isHeldUp && "Only the host can go on without someone who is away.") ||
            (isOutside && "If a rematch has a free seat, you can take it here.")}
      </p>
      {pass?.isHost && missed.length > 0 && (
        <p class="hint">
          <button type="button" onClick={() => leave(scene, missed)}>
            Go on without{" "}
            {missed.length > 1 ? `the ${missed.length} who are away` : <Names names={names} seats={missed} />}
          </button>
        </p>
      )}
      {nextGame && (isHeldUp || (isOutside && standing.next)) && (
        <p class="hint">
          <button type="button" onClick={() => nextGame.afresh()}>
            Start your own game
          </button>
        </p>
      )}
    </>
  );
}

/** Where others depend on a seat that this browser cannot keep. */
export function SeatWarning(scene: Scene): JSX.Element | null {
  const { match, driver, standing } = scene;
  const isAtRisk =
    match.pass && !hasEnded(standing) && isAcrossDevices(match) && !driver.surroundings.isSeatKept(match);
  return isAtRisk ? <KeepYourSeat {...scene} /> : null;
}
