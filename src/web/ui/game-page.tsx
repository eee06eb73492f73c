// Ties a game to the page around it: its address, its title, and the games that follow it.

import type { JSX } from "preact";
import { useEffect, useMemo, useReducer, useState } from "preact/hooks";
import type { Session } from "../../api/types";
import type { Address } from "../address";
import { Match, type MatchListener } from "../client/match";
import { load, save } from "../client/storage";
import { reportProgress } from "../embed/frame";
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
    totalRounds: address.rounds,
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
      <DeadEnd title="This game is gone" isEmbedded={isEmbedded}>
        It has expired or was deleted, or the link is wrong.
      </DeadEnd>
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
      if (session) setSetup(setupOf(session, setup));
      if (!isEmbedded) history.replaceState(null, "", `/play/${game.id}`);
      setVisit({ number, gameId: game.id });
    },
    toSession: (sessionId) =>
      setVisit({ number, sessionId, token: match.pass?.isClaimed ? match.pass.token : undefined }),
  };
  const isSitesSession = isEmbedded && address.sessionId;
  const unfinished = !isEmbedded && !session && load<string>(`unfinished:${game.id}`);
  return (
    <PauseContext.Provider value={pause}>
      <Table
        key={visit.number}
        game={game}
        match={match}
        setup={setup}
        onSetup={setSetup}
        onward={isSitesSession ? null : onward}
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
  const match = useMemo(() => new Match({ onChange: redraw, ...(isEmbedded ? IN_FRAME : AT_TOP) }), [visit]);
  useEffect(() => {
    // The site chose an embed's token, and a rematch's has been in use here, so neither needs asking about.
    if (visit.sessionId) void match.open(visit.sessionId, visit.token, isEmbedded || visit.number > 0);
    return () => match.close();
  }, [match, visit, isEmbedded]);
  return match;
}

type Surroundings = Omit<MatchListener, "onChange">;

const IN_FRAME: Surroundings = { onOpen() {}, onProgress: reportProgress };

const AT_TOP: Surroundings = {
  onOpen(session, pass, isPassKept) {
    // Where storage is refused, the address is the only place that outlives a reload.
    history.replaceState(null, "", `/s/${session.id}${isPassKept ? "" : `#token=${pass?.token}`}`);
  },
  onProgress: rememberUnfinished,
};

function rememberUnfinished({ id, game, status }: Session, before: Session | null): void {
  const key = `unfinished:${game}`;
  const isUnfinished = status === "playing" || status === "waiting";
  if (isUnfinished && !before) save(key, id);
  if (!isUnfinished && load(key) === id) save(key, null);
}
