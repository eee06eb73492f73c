// Ties a game to the page around it: its address, its title, and the games that follow it.

import type { JSX } from "preact";
import { useEffect, useMemo, useReducer, useState } from "preact/hooks";
import type { Address } from "../address";
import { Match } from "../client/match";
import { AT_TOP, IN_FRAME, unfinishedGames } from "../client/surroundings";
import { findGame } from "../games";
import { PauseContext, usePause } from "./action";
import type { Onward } from "./controls";
import { DeadEnd } from "./dead-end";
import { Notice } from "./notice";
import { type Setup, setupOf } from "./setup";
import { Table } from "./table";

/** One game on this page. Playing again begins the next. */
interface Visit {
  number: number;
  gameId?: string;
  sessionId?: string;
  token?: string;
}

export function GamePage({ address }: { address: Address }): JSX.Element {
  const isEmbedded = address.page === "embed";
  const [visit, setVisit] = useState<Visit>({ ...address, number: 0 });
  const [setup, setSetup] = useState<Setup>({
    mode: "computer",
    names: [address.player ?? "", ""],
    totalRounds: address.totalRounds,
  });
  const match = useMatch(visit, isEmbedded);
  const pause = usePause(match.isBusy);
  const { session } = match;
  const game = findGame(session?.game ?? visit.gameId);

  useEffect(() => {
    if (game) document.title = `${game.name} · Dicecup`;
  }, [game]);

  if (match.isGone) {
    return (
      <DeadEnd
        title="This game is gone"
        cause="It has expired or was deleted, or the link is wrong."
        address={address}
      />
    );
  }
  if (!game || (visit.sessionId && !session)) {
    return (
      <>
        <h1 class="loading">Opening the game…</h1>
        <Notice match={match} />
      </>
    );
  }

  const number = visit.number + 1;
  const onward: Onward = {
    afresh() {
      if (session && match.pass?.isClaimed) setSetup(setupOf(session, setup));
      if (!isEmbedded) history.replaceState(null, "", `/play/${game.id}`);
      setVisit({ number, gameId: game.id });
    },
    toSession: (sessionId) =>
      setVisit({ number, sessionId, token: match.pass?.isClaimed ? match.pass.token : undefined }),
  };
  const unfinished = !isEmbedded && !session && unfinishedGames()[game.id];
  return (
    <PauseContext.Provider value={pause}>
      <Table
        key={visit.number}
        game={game}
        match={match}
        setup={setup}
        onSetup={setSetup}
        onward={address.isSitesSession ? null : onward}
      />
      {unfinished && (
        <p class="hint">
          <a href={`/s/${unfinished}`}>Go back to your unfinished game</a>
        </p>
      )}
    </PauseContext.Provider>
  );
}

function useMatch(visit: Visit, isEmbedded: boolean): Match {
  const [, redraw] = useReducer<number, void>((count) => count + 1, 0);
  const match = useMemo(() => new Match(isEmbedded ? IN_FRAME : AT_TOP, redraw), [visit]);
  useEffect(() => {
    // The site chose an embed's token, and a rematch's has been in use here, so neither needs asking about.
    if (visit.sessionId) void match.open(visit.sessionId, visit.token, isEmbedded || visit.number > 0);
    return () => match.close();
  }, [match, visit, isEmbedded]);
  return match;
}
