// What to do about people who are away, and about having no seat.

import type { JSX } from "preact";
import { awaySeats, seatToMove } from "../../match/read";
import { Names } from "../common/names";
import { leave } from "../table/questions";
import type { Scene } from "../table/scene";

export function Hints(scene: Scene): JSX.Element {
  const { match, phase, standing, names, nextGame } = scene;
  const { session, pass, lobby } = match;
  const missed = awaySeats(match).filter((seat) => standing.next?.waitingFor.includes(seat));
  const isGuest = Boolean(session?.maxPlayers) && !pass?.isHost;
  // The host may be the one who is away, and then nothing but another table helps.
  const isHeldUp = isGuest && phase === "playing" && missed.length > 0 && seatToMove(match) === undefined;
  const isOutside = isGuest && lobby !== null && (phase === "watching" || (phase === "ended" && !pass));
  return (
    <>
      <p class="hint" role="status">
        {isHeldUp && "Only the host can go on without someone who is away."}
        {isOutside && !session?.rematchId && "If a rematch has a free seat, you can take it here."}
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
