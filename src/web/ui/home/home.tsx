import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { FRAME_SIZE, iframeSnippet } from "../../../api/pages/snippet";
import { API_PATH } from "../../../session/paths";
import { findGame, GAMES } from "../../games";
import { Copyable } from "../common/copyable";
import { CodeField } from "./code-field";
import { GameCards } from "./game-cards";
import { YourGames } from "./your-games";

/** The game in which a whole class rolls at once. */
const CLASS_GAME = GAMES.find(({ seatCount }) => seatCount.lobbyMax > seatCount.max);

export function Home(): JSX.Element {
  const [gameId, setGameId] = useState<string | undefined>(GAMES[0]?.id);
  const { origin } = location;
  const iframe = iframeSnippet(
    new URL(`/embed/${gameId}`, origin),
    findGame(gameId)?.name ?? "",
    "100%",
    FRAME_SIZE.height,
  );
  const element = `<script src="${origin}/embed.js"></script>\n<dice-game game="${gameId}" server="${origin}"></dice-game>`;

  return (
    <>
      <h1>Pick a game. Roll.</h1>
      <p class="lead">Play alone, share one device, or invite friends with a code. No sign-up.</p>
      <CodeField />
      <YourGames />
      <GameCards href={(id) => `/play/${id}`} />
      <p>
        Teaching? <a href={`/play/${CLASS_GAME?.id}?class`}>Open a table for your class</a>, and show its code
        on the projector.
      </p>

      <div class="takeaways stack">
        <section>
          <h2>Put it on your site</h2>
          <label class="row">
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
          <p class="row">
            <span>
              Every game is also an <a href="/docs">API</a>.
            </span>
          </p>
          <Copyable
            text={`curl -X POST "${origin}${API_PATH}/games/${gameId}/roll?format=text"`}
            copyLabel="Copy the command"
          />
        </section>
      </div>
    </>
  );
}
