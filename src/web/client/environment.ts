// What a game has around it in its own tab. For a site's frame, see `embed/environment.ts`.

import { randomHex } from "../../fairness/hash";
import { hasOpenSeat, type Link } from "../match/credentials";
import { chosenName, gameOf } from "../match/read";
import type { BrowserFacts } from "../match/screen";
import type { Match } from "../match/state";
import {
  forgetGame,
  loadGames,
  loadName,
  loadTokens,
  saveCredentials,
  saveGame,
  saveName,
  saveWaiting,
} from "./memory";
import { fromHistory, toHistory } from "./older-releases";
import type { TokenLoader } from "./opening";

export interface Environment {
  /** The game to go back to without a question. */
  remembered?: Link;
  loadTokens: TokenLoader;
  /** The name that this browser last played under. */
  loadName(): string;
  /** The token to ask a lobby for. It is stored first, so a lost reply, a reload or a second tab all get one seat. */
  reserveToken(match: Match): string;
  facts(match: Match): BrowserFacts;
  onChange(match: Match, before: Match): void;
}

/** The tab's history holds the tokens as well, so a seat outlasts a reload even where storage is blocked. */
export function inTab(): Environment {
  const newToken = randomHex(16);
  return {
    loadTokens(sessionId, lobbyToken) {
      const shared = loadTokens(sessionId, lobbyToken);
      const own = history.state?.id === sessionId ? fromHistory(history.state) : null;
      return own ? { ...own, token: own.token ?? shared.token } : shared;
    },
    loadName: () => loadName("localStorage"),
    reserveToken(match) {
      const id = match.session?.id ?? "";
      const token = loadTokens(id, match.lobbyToken ?? undefined).token ?? newToken;
      saveCredentials(id, { token, role: "guest", seats: [] }, match);
      return token;
    },
    facts: ({ session, credentials }) => ({
      isSeatSaved: loadTokens(session?.id ?? "").token === credentials?.token,
      savedGames: session ? [] : loadGames(),
      now: Date.now(),
    }),
    onChange(match, before) {
      store(match, before);
      const id = match.session?.id ?? linkedId(match);
      // A new entry, so that Back leads to the result.
      if (match.number !== before.number)
        history.pushState(null, "", id ? `/s/${id}` : `/play/${gameOf(match).id}`);
      if (match.session) showInAddress(match.session.id, match);
    },
  };
}

function store(match: Match, before: Match): void {
  const { session, credentials } = match;
  const id = session?.id ?? linkedId(before);
  if (session && match.lobbyToken && (match.waitingName !== before.waitingName || !before.session))
    saveWaiting(session.id, match);
  const isNew = credentials !== before.credentials;
  if (id && (match.connection === "gone" || (session && isNew && !credentials))) forgetGame(id);
  else if (session && credentials) {
    if (isNew) saveCredentials(session.id, credentials, match);
    if (isNew || session !== before.session) saveGame(session, credentials);
    const name = chosenName(match);
    if (name && name !== chosenName(before)) saveName(name, "localStorage");
  }
}

function linkedId({ outgoing }: Match): string | undefined {
  return outgoing?.request.type === "open" ? outgoing.request.link.id : undefined;
}

/** Only a token that can still seat someone stays in the address. */
function showInAddress(id: string, match: Match): void {
  const { session, lobbyToken, linkCredentials } = match;
  const invitation = hasOpenSeat(session, linkCredentials) ? `#token=${linkCredentials?.token}` : "";
  const address = new URL(`/s/${id}${lobbyToken ? `#lobby=${lobbyToken}` : invitation}`, location.href).href;
  const entry = toHistory(id, match);
  if (address !== location.href || JSON.stringify(entry) !== JSON.stringify(history.state))
    history.replaceState(entry, "", address);
}
