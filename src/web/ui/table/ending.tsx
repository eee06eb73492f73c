// The ways on from a game that has ended.

import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Session } from "../../../api/types";
import { presentOf } from "../../../session/seats";
import { awaySeats, isSending, seatsInPlay, yourSeats } from "../../match/read";
import type { Match } from "../../match/state";
import { Action, useHasLasted } from "../common/action";
import type { Scene } from "./scene";

/** A tap that was meant for one more move must not take the result off the screen. */
const LOOK_AT_RESULT_MS = 1200;

/** When someone else asks for the rematch, this browser goes along once the result has stood for this long. */
const FOLLOW_AFTER_MS = 4000;

export function Ending({ match, driver, nextGame }: Scene): JSX.Element | null {
  const { session, pass, lobby } = match;
  const rematchId = session?.rematchId ?? null;
  const isOff = !useHasLasted(LOOK_AT_RESULT_MS) || isSending(match);
  // Whoever comes back to an older game has come for its result.
  const [wasLatest] = useState(rematchId === null);
  // Nobody waits for a host who only shows the table, and no guest may take the result off their projector.
  const isWanted = pass?.isHost ? pass.seats.length > 0 : Boolean(pass ?? lobby);
  const mayGoAlong = useHasLasted(FOLLOW_AFTER_MS) && wasLatest && isWanted && !isSending(match);
  const destination = match.nextGameId ?? (mayGoAlong ? rematchId : null);
  useEffect(() => {
    if (destination) nextGame?.follow(destination);
  }, [destination]);
  if (!session || !nextGame) return null;

  const isComputers = session.players.every(({ kind }) => kind === "computer");
  const mayAsk = pass?.isHost || seatsInPlay(match).length > 0 || (pass !== null && isComputers);
  const again = () => {
    const absent = givenUpOn(match, session);
    if (isComputers || (absent && session.maxPlayers === null)) nextGame.afresh(true);
    else driver.ask({ type: "rematch", without: pass?.isHost ? absent : undefined });
  };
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

/** The seats that a rematch would wait for in vain, with no room for anyone else. */
function givenUpOn(match: Match, { status, players, maxPlayers }: Session): number[] | undefined {
  const present = presentOf(players);
  const others = present.filter(({ seat, kind }) => kind !== "computer" && !yourSeats(match).includes(seat));
  const isFull = present.length === (maxPlayers ?? present.length);
  const areAbsent =
    others.length > 0 && others.every(({ seat, kind }) => kind === "open" || awaySeats(match).includes(seat));
  // Without a lobby the other player may have the first release's page, which always seems away.
  const isTelling = status === "abandoned" || maxPlayers !== null;
  return isTelling && isFull && areAbsent ? others.map(({ seat }) => seat) : undefined;
}
