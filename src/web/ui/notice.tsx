import type { JSX } from "preact";
import type { ApiError } from "../client/api";
import type { Match } from "../client/match";

const SERVER_TROUBLE = "The server had trouble. Trying again is safe.";

const MESSAGES: Partial<Record<ApiError["code"], string>> = {
  offline: "You are offline, or the server is out of reach. Nothing is lost.",
  "rate-limited": "Too many requests from your network. Wait a minute.",
  unavailable: SERVER_TROUBLE,
  internal: SERVER_TROUBLE,
  unauthorized: "That link is damaged, so it holds no seat. Ask for it again to play.",
  "already-moved": "That move was already made, perhaps in another window.",
  "game-over": "The game has already ended.",
};

/** What went wrong, in plain words, with a way on. */
export function Notice({ match: { trouble, isCutOff } }: { match: Match }): JSX.Element | null {
  if (!trouble && !isCutOff) return null;
  const error = trouble?.error;
  return (
    <div class="notice" role="alert">
      <p>
        {error ? (MESSAGES[error.code] ?? plainly(error.message)) : "The connection is lost. Reconnecting…"}
      </p>
      {(error?.isUncertain || error?.code === "rate-limited") && (
        <button type="button" onClick={trouble?.retry}>
          Try again
        </button>
      )}
    </div>
  );
}

/** The API names fields as a programmer knows them. */
function plainly(detail: string): string {
  return detail.replace(/ \(\d+ UTF-16 units\)/, "").replace(/`(players|name)[^`]*`/g, "The name");
}
