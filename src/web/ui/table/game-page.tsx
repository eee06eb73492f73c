// Ties a game to the page around it: its address, its title, and the games that follow it.

import type { JSX } from "preact";
import { useEffect, useMemo, useReducer, useState } from "preact/hooks";
import type { GameFacts } from "../../../api/types";
import type { Address } from "../../address";
import { Driver } from "../../client/driver";
import { isUnfinished } from "../../client/memory";
import { atTop, inFrame } from "../../client/surroundings";
import { findGame, mainGameOf } from "../../games";
import { isAcrossDevices, seatToMove, yourSeats } from "../../match/read";
import type { CreateRequest, Link, Match } from "../../match/state";
import { DoubleClickGuard } from "../common/action";
import { typedName } from "../common/name-field";
import { DeadEnd } from "../parts";
import { firstSetup, type Setup, setupLike, setupProblem, startsWithMove, tableOf } from "../setup/setup";
import { Notice } from "./notice";
import type { NextGame } from "./scene";
import { Table } from "./table";

/** One game on this page. Playing again begins the next. */
interface Visit {
  number: number;
  link?: Link;
  /** A table to create at once. */
  table?: CreateRequest["table"];
  opensOnSetup?: boolean;
}

export function GamePage({ address }: { address: Address }): JSX.Element {
  const isEmbedded = address.page === "embed";
  const [visit, setVisit] = useState<Visit>({ number: 0, link: address.link });
  const [chosen, setChosen] = useState<Setup | null>(null);
  const driver = useDriver(visit, address);
  const { match, surroundings } = driver;
  const { session, pass, lobby } = match;
  const game = visit.link ? findGame(session?.game) : (chosen?.game ?? findGame(address.gameId));
  useTitle(game, match);

  if (match.line === "gone") {
    return (
      <DeadEnd
        title="This game is gone"
        cause="It has expired or was deleted, or the link is wrong."
        address={address}
      />
    );
  }
  if (!game) {
    return (
      <>
        <h1 class="loading">Opening the game…</h1>
        <Notice driver={driver} />
      </>
    );
  }

  const setup = chosen
    ? { ...chosen, game }
    : firstSetup(game, address.player ?? "", address.totalRounds ?? null);
  function onSetup(changed: Setup): void {
    setChosen(changed);
    const table = setupProblem(changed) ? null : tableOf(changed);
    driver.dispatch({
      type: "changed-setup",
      table,
      startsWithMove: startsWithMove(changed),
      name: typedName(changed.names[0]),
    });
  }

  const number = visit.number + 1;
  function open(link: Link): void {
    surroundings.leaveFor(`/s/${link.id}`);
    setVisit({ number, link });
  }
  const nextGame: NextGame = {
    afresh(isAtOnce) {
      const next = session && pass ? setupLike(session, yourSeats(match), setup) : setup;
      setChosen(next);
      surroundings.leaveFor(`/play/${game.id}`);
      setVisit({ number, table: isAtOnce ? tableOf(next) : undefined, opensOnSetup: pass !== null });
    },
    follow: (id) => open({ id, carried: pass, lobby: lobby ?? undefined, seeksLatest: true }),
  };

  const isSameGame = (id: string) => mainGameOf(findGame(id) ?? game) === mainGameOf(game);
  const unfinished =
    !session && surroundings.keptGames().find((kept) => isUnfinished(kept) && isSameGame(kept.game));
  const resume = unfinished && (
    <button type="button" class="resume" onClick={() => open({ id: unfinished.id })}>
      {unfinished.status === "playing" && unfinished.round
        ? `Back to round ${unfinished.round}`
        : "Back to your game"}
    </button>
  );

  return (
    <DoubleClickGuard>
      <Table
        key={visit.number}
        {...{ game, driver, setup, onSetup, resume }}
        nextGame={address.isSitesSession ? null : nextGame}
        fixed={{ rules: isEmbedded, length: isEmbedded && address.totalRounds !== undefined }}
        opensOnSetup={visit.opensOnSetup ?? false}
        isCreatedHere={!visit.link}
      />
    </DoubleClickGuard>
  );
}

function useDriver(visit: Visit, { page, isSitesSession = false }: Address): Driver {
  const [, redraw] = useReducer<number, void>((count) => count + 1, 0);
  const driver = useMemo(
    () => new Driver(page === "embed" ? inFrame(isSitesSession) : atTop(), redraw),
    [visit],
  );
  useEffect(() => {
    if (visit.link) driver.ask({ type: "open", link: visit.link });
    if (visit.table) driver.ask({ type: "create", table: visit.table });
    return () => driver.close();
  }, [driver]);
  return driver;
}

/** A hidden tab says when it is awaited. */
function useTitle(game: GameFacts | undefined, match: Match): void {
  const isAwaited = isAcrossDevices(match) && seatToMove(match) !== undefined;
  useEffect(() => {
    const setTitle = () => {
      if (game) document.title = `${isAwaited && document.hidden ? "Your turn! " : ""}${game.name} · Dicecup`;
    };
    setTitle();
    document.addEventListener("visibilitychange", setTitle);
    return () => document.removeEventListener("visibilitychange", setTitle);
  }, [game, isAwaited]);
}
