import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { catchUp } from "../../client/catch-up";
import { loadGames } from "../../client/memory";
import { findGame } from "../../games";
import { isUnfinished, playersText, type SavedGame, stateText } from "../../match/saved-games";
import { Words } from "../common/names";

const SHOWN_AT_FIRST = 3;

/** The games that this browser has a seat in. The server is asked about each one in view, and any that may be waiting. */
export function YourGames(): JSX.Element | null {
  const [games, setGames] = useState(loadGames);
  const [isExpanded, setExpanded] = useState(false);
  const asked = useRef(new Set<string>());
  const reload = () => setGames(loadGames());
  useEffect(() => {
    const matters = (game: SavedGame, index: number) =>
      isExpanded || index < SHOWN_AT_FIRST || (game.isShared && isUnfinished(game));
    const ids = games.filter(matters).flatMap(({ id }) => (asked.current.has(id) ? [] : id));
    for (const id of ids) asked.current.add(id);
    // Where the server cannot be reached, a game stays as it was last seen.
    if (ids.length > 0) void Promise.allSettled(ids.map((id) => catchUp(id))).then(reload);
  }, [games, isExpanded]);
  useEffect(() => {
    // Going Back can show this page again just as it was left.
    addEventListener("pageshow", ({ persisted }) => {
      if (!persisted) return;
      asked.current.clear();
      reload();
    });
  }, []);
  if (games.length === 0) return null;
  return (
    <section class="your-games">
      <h2>Your games</h2>
      <List games={games.slice(0, SHOWN_AT_FIRST)} />
      {games.length > SHOWN_AT_FIRST && (
        <details onToggle={() => setExpanded(true)}>
          <summary>{games.length - SHOWN_AT_FIRST} more</summary>
          <List games={games.slice(SHOWN_AT_FIRST)} />
        </details>
      )}
    </section>
  );
}

function List({ games }: { games: SavedGame[] }): JSX.Element {
  return (
    <ul>
      {games.map((game) => (
        <li key={game.id}>
          <a href={`/s/${game.id}`} class={isUnfinished(game) ? "card unfinished" : "card"}>
            <p>
              <b>{findGame(game.game)?.name}</b>{" "}
              {game.createdAt && <time dateTime={game.createdAt}>{whenText(new Date(game.createdAt))}</time>}
            </p>{" "}
            <p>
              <small>
                <Words of={playersText(game)} />
              </small>{" "}
              <span class="state">{stateText(game)}</span>
            </p>
          </a>
        </li>
      ))}
    </ul>
  );
}

/** The same people often play the same game, and then only this tells one from another. */
function whenText(date: Date): string {
  const day =
    date.toDateString() === new Date().toDateString() ? {} : ({ month: "short", day: "numeric" } as const);
  return date.toLocaleString([], { ...day, hour: "numeric", minute: "2-digit" });
}
