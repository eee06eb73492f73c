import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { API } from "../client/api";
import { findGame, GAMES } from "../games";
import { Copyable } from "./copyable";
import { GameCards } from "./game-cards";

export function Home(): JSX.Element {
  const [gameId, setGameId] = useState(GAMES[0]?.id);
  const { origin } = location;
  const iframe = `<iframe src="${origin}/embed/${gameId}" title="${findGame(gameId)?.name}" width="100%" height="740" style="max-width:32rem;border:0"></iframe>`;
  const element = `<script src="${origin}/embed.js"></script>\n<dice-game game="${gameId}"></dice-game>`;

  return (
    <>
      <h1>Pick a game. Roll.</h1>
      <p class="lead">No sign-up, and your browser checks that every roll was fair.</p>
      <GameCards href={(id) => `/play/${id}`} />

      <div class="takeaways">
        <section>
          <h2>Put it on your site</h2>
          <label class="inline-field">
            Game
            <select value={gameId} onChange={(event) => setGameId(event.currentTarget.value)}>
              {GAMES.map((game) => (
                <option key={game.id} value={game.id}>
                  {game.name}
                </option>
              ))}
            </select>
          </label>
          <Copyable text={element} copyLabel="Copy the snippet" />
          <details>
            <summary>No scripts allowed? Use an iframe</summary>
            <Copyable text={iframe} copyLabel="Copy the iframe" />
          </details>
        </section>
        <section>
          <h2>Play from a terminal</h2>
          <p class="inline-field">
            <span>
              Every game is also an <a href="/docs">API</a>.
            </span>
          </p>
          <Copyable
            text={`curl -X POST "${origin}${API}/games/${gameId}/roll?format=text"`}
            copyLabel="Copy the command"
          />
        </section>
      </div>
    </>
  );
}
