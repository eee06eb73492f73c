import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Session } from "../../../api/types";
import { fetchSession } from "../../client/opening";
import { findGame } from "../../games";
import { resultText } from "../../match/screen/result";
import { Words } from "../common/names";
import { OutsideLink } from "../common/outside-link";

/** The oldest of these leads further back. */
const MOST_SHOWN = 10;

/** The games of the series before this one, newest first. The list ends at one that is gone or cannot be reached. */
export function EarlierGames({ previousId }: { previousId: string }): JSX.Element | null {
  const [games, setGames] = useState<Session[]>([]);
  const wantedId = games.length > 0 ? games.at(-1)?.previousId : previousId;
  useEffect(() => {
    if (wantedId && games.length < MOST_SHOWN)
      fetchSession(wantedId).then((game) => setGames([...games, game]), console.warn);
  }, [wantedId]);
  if (games.length === 0) return null;
  return (
    <section class="earlier-games">
      <h2>Earlier games</h2>
      <ul>
        {games.map((game) => (
          <li key={game.id}>
            <OutsideLink href={`/s/${game.id}`}>{findGame(game.game)?.name ?? game.game}</OutsideLink>
            <Words of={resultText(game)} />
          </li>
        ))}
      </ul>
    </section>
  );
}
