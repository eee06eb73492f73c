// What a chat shows of a pasted link.

import { html } from "hono/html";
import { type AnyGame, GAMES, gameById } from "../../games/registry";
import { listOf, scoreList, winnersOf } from "../../games/scores";
import { isInContention } from "../../session/endings";
import { namesOf } from "../../session/names";
import { API_PATH } from "../../session/paths";
import type { View } from "../../session/public";
import { resultsOf } from "../../session/transcript";
import { EMBED_OPTIONS } from "./snippet";

const MOST_NAMES = 4;

export interface Preview {
  title: string;
  description: string;
  /** A file in public/previews/. */
  picture: string;
  pictureText: string;
  /** The page's own path. Never copied from the request, whose path may hold a token. */
  path?: string;
  isEmbeddable?: boolean;
}

export const GENERAL_PREVIEW: Preview = {
  title: "Dicecup",
  description: "Three small dice games, to play alone or with friends. No sign-up.",
  picture: "dicecup",
  pictureText: "Dicecup's three games: Dice Duel, Odd or Even and Run For It",
};

export function gamePreview(game: AnyGame): Preview {
  const pictured = GAMES.find(({ id }) => id === game.variantOf) ?? game;
  return {
    title: game.name,
    description: game.summary,
    picture: pictured.id,
    pictureText: `The emblem of ${pictured.name} on green felt, above its name`,
    path: `/play/${game.id}`,
    isEmbeddable: true,
  };
}

export function sessionPreview(view: View): Preview {
  const { title, picture, pictureText } = gamePreview(gameById(view.game));
  const names = namesOf(view).filter((_, seat) => view.players[seat]?.name);
  return {
    title: names.length > 0 ? `${title} with ${shortList(names)}` : title,
    description: describeProgress(view),
    picture,
    pictureText,
    path: `/s/${view.id}`,
  };
}

function describeProgress(view: View): string {
  if (view.status === "waiting") return "The game has not started. Players are taking their seats.";
  const results = resultsOf(view, view.players.filter(isInContention)).sort((a, b) => b.score - a.score);
  if (results.length === 0) return "The game was abandoned before anyone took a seat.";
  const scores = `${scoreList(results.slice(0, MOST_NAMES))}${results.length > MOST_NAMES ? ", …" : "."}`;
  if (view.next)
    return `Round ${view.next.round}${view.totalRounds ? ` of ${view.totalRounds}` : ""}: ${scores}`;
  const winners = winnersOf(results);
  const isEarly = view.status === "abandoned";
  // If a leader stopped the game, a winner may be level with them. A preview has no room to explain that, so it names none.
  if (winners.length < view.leaders.length || results.length === 1)
    return `${isEarly ? "Ended early" : "Finished"}: ${scores}`;
  return `${isEarly ? "Ended early. " : ""}${shortList(winners)} ${winners.length > 1 ? "tied" : "won"}: ${scores}`;
}

function shortList(names: string[]): string {
  const shown = MOST_NAMES - 1;
  return listOf(
    names.length > MOST_NAMES ? [...names.slice(0, shown), `${names.length - shown} others`] : names,
    "and",
  );
}

/** `html` escapes every value, so a name stays text. */
export function tagsOf(preview: Preview, origin: string, query: URLSearchParams): string {
  const { title, description, picture, pictureText, path, isEmbeddable } = preview;
  const options = String(new URLSearchParams([...query].filter(([name]) => EMBED_OPTIONS.includes(name))));
  const embedded = `${origin}${path}${options && `?${options}`}`;
  const oEmbed = `${origin}${API_PATH}/oembed?url=${encodeURIComponent(embedded)}&format=json`;
  return String(html`<title>${title === GENERAL_PREVIEW.title ? title : `${title} · Dicecup`}</title>
    <meta name="description" content="${description}">
    <meta property="og:type" content="website">
    <meta property="og:site_name" content="Dicecup">
    <meta property="og:title" content="${title}">
    <meta property="og:description" content="${description}">
    ${path && html`<meta property="og:url" content="${origin + path}">`}
    <meta property="og:image" content="${origin}/previews/${picture}.png">
    <meta property="og:image:alt" content="${pictureText}">
    <meta name="twitter:card" content="summary_large_image">
    ${isEmbeddable && html`<link rel="alternate" type="application/json+oembed" href="${oEmbed}" title="${title}">`}`);
}
