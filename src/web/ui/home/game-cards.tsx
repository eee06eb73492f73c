import type { JSX } from "preact";
import { DRAWINGS } from "../../drawings";
import { MAIN_GAMES } from "../../games";

export function GameCards({ href }: { href(gameId: string): string }): JSX.Element {
  return (
    <ul class="cards stack">
      {MAIN_GAMES.map((game) => (
        <li key={game.id}>
          <a class="card" href={href(game.id)}>
            <span class="emblem" aria-hidden="true">
              {DRAWINGS[game.id].Emblem()}
            </span>
            <h2>{game.name}</h2>
            <p>{game.summary}</p>
          </a>
        </li>
      ))}
    </ul>
  );
}
