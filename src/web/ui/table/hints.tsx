// What this browser should know or can do, besides its move.

import type { JSX } from "preact";
import { hasEnded } from "../../../session/status";
import { awaySeats, isAcrossDevices } from "../../match/read";
import { Names } from "../common/names";
import { KeepYourSeat } from "../parts";
import { leave } from "./questions";
import type { Scene } from "./scene";

export function Hints(scene: Scene): JSX.Element {
  const { match, driver, phase, standing, names, nextGame } = scene;
  const { session, pass, lobby } = match;
  const missed = awaySeats(match).filter((seat) => standing.next?.waitingFor.includes(seat));
  const isSeatAtRisk =
    pass && session && !hasEnded(session) && isAcrossDevices(match) && !driver.surroundings.isSeatKept(match);
  const waitsForHost = lobby && !pass?.isHost && (phase === "watching" || (phase === "ended" && !pass));
  return (
    <>
      {pass?.isHost && missed.length > 0 && (
        <p class="hint">
          <button type="button" onClick={() => leave(scene, missed)}>
            Go on without{" "}
            {missed.length > 1 ? `the ${missed.length} who are away` : <Names names={names} seats={missed} />}
          </button>
        </p>
      )}
      <p class="hint" role="status">
        {nextGame && session?.rematchId
          ? "A newer game follows this one."
          : waitsForHost && "If there is a rematch, you can join it here."}
      </p>
      {isSeatAtRisk && <KeepYourSeat {...scene} />}
    </>
  );
}
