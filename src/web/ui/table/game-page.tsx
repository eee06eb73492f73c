import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { Address } from "../../address";
import type { Game } from "../../client/driver";
import type { Screen } from "../../match/screen";
import { GameContext } from "../game-context";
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
  if (phase === "gone") return <DeadEnd {...goneWords(game.match, address)} address={address} />;
  return (
    <GameContext.Provider value={game}>
      {phase === "opening" ? (
        <>
          <h1 class="loading">Opening the game…</h1>
          <Message />
        </>
      ) : (
        <Table />
      )}
    </GameContext.Provider>
  );
}

function goneWords({ session }: Game["match"], { page }: Address): { title: string; cause: string } {
  if (page === "j" && !session)
    return { title: "No table has this code", cause: "It may be mistyped, or its games have expired." };
  const cause = `It was erased or has expired${session ? "" : ", or the link is wrong"}.`;
  return { title: `This ${session?.hosts ? "table" : "game"} is gone`, cause };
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
