import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { Address } from "../../address";
import type { Game } from "../../client/driver";
import type { Screen } from "../../match/screen";
import { GameButton } from "../common/game-button";
import { GameContext, useGame } from "../game-context";
import { DeadEnd } from "../home/dead-end";
import { useFocusKeeper } from "./focus";
import { Message } from "./message";
import { Table } from "./table";
import { useWakeLock } from "./wake-lock";

export function GamePage({ game, address }: { game: Game; address: Address }): JSX.Element {
  const { phase } = game.screen;
  useTitle(game.screen);
  useFocusKeeper();
  useWakeLock(game.screen.keepsScreenOn);
  return (
    <GameContext.Provider value={game}>
      {phase === "gone" ? <Gone address={address} /> : phase === "opening" ? <Opening /> : <Table />}
    </GameContext.Provider>
  );
}

function Opening(): JSX.Element {
  const isBlocked = useGame().match.outgoing?.failure?.code === "blocked";
  return (
    <>
      <h1 class="loading opening">{isBlocked ? "The game cannot be opened" : "Opening the game…"}</h1>
      <Message />
    </>
  );
}

function Gone({ address }: { address: Address }): JSX.Element {
  const { match, screen } = useGame();
  return (
    <DeadEnd {...goneWords(match, address)} address={address}>
      {screen.buttons.map((button) => (
        <GameButton key={button.event.type} {...button} class="primary" />
      ))}
    </DeadEnd>
  );
}

function goneWords(
  { session, isErasedByUs }: Game["match"],
  { page }: Address,
): { title: string; cause: string } {
  if (page === "j" && !session)
    return { title: "No table has this code", cause: "It may be mistyped, or its games have expired." };
  const what = session?.hosts ? "table" : "game";
  if (isErasedByUs) return { title: `You have erased this ${what}`, cause: "Its names and scores are gone." };
  const cause = `It was erased or has expired${session ? "" : ", or the link is wrong"}.`;
  return { title: `This ${what} is gone`, cause };
}

/** A hidden tab says when it is awaited. */
function useTitle({ game, phase, isAwaited }: Screen): void {
  const name = phase === "opening" || phase === "gone" ? null : game.name;
  useEffect(() => {
    const setTitle = () => {
      if (name) document.title = `${isAwaited && document.hidden ? "Your turn! " : ""}${name} · Dicecup`;
    };
    setTitle();
    document.addEventListener("visibilitychange", setTitle);
    return () => document.removeEventListener("visibilitychange", setTitle);
  }, [name, isAwaited]);
}
