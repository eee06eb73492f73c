// The ways on from a game that has ended.

import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { Session } from "../../../api/types";
import { awaySeats, isSending, seatsInPlay, yourSeats } from "../../match/read";
import type { Match } from "../../match/state";
import { Action, useHasLasted } from "../common/action";
import type { Scene } from "./scene";

/** A tap that was meant for one more move must not take the result off the screen. */
const LOOK_AT_RESULT_MS = 1200;

export function Ending({ match, driver, nextGame }: Scene): JSX.Element | null {
  const { session, pass, lobby, nextGameId } = match;
  const isOff = !useHasLasted(LOOK_AT_RESULT_MS) || isSending(match);
  useEffect(() => {
    if (nextGameId) nextGame?.follow(nextGameId);
  }, [nextGameId]);
  if (!session || !nextGame) return null;

  const { rematchId } = session;
  const isComputers = session.players.every(({ kind }) => kind === "computer");
  const mayAsk = pass?.isHost || seatsInPlay(match).length > 0 || (pass !== null && isComputers);
  const again = () =>
    isComputers || needsNewTable(match, session) ? nextGame.afresh(true) : driver.ask({ type: "rematch" });
  const hasMain = rematchId !== null || mayAsk;
  return (
    <>
      {hasMain && (
        <Action isOff={isOff} onPress={rematchId ? () => nextGame.follow(rematchId) : again}>
          {!rematchId ? "Play again" : pass || lobby ? "Go to the next game" : "Watch the next game"}
        </Action>
      )}
      <Action isQuiet={hasMain || lobby !== null} isOff={isOff} onPress={() => nextGame.afresh()}>
        {hasMain || pass ? "New game" : "Start your own game"}
      </Action>
    </>
  );
}

/** A rematch would wait for the very people who were given up on, with no seat for anyone else. */
function needsNewTable(match: Match, { status, players, maxPlayers }: Session): boolean {
  const others = players.filter(
    ({ seat, kind, left }) => kind !== "computer" && !left && !yourSeats(match).includes(seat),
  );
  const hasRoom = maxPlayers !== null && players.filter(({ left }) => !left).length < maxPlayers;
  const isAbsent = ({ seat, kind }: (typeof others)[number]) =>
    kind === "open" || awaySeats(match).includes(seat);
  return status === "abandoned" && !hasRoom && others.length > 0 && others.every(isAbsent);
}
