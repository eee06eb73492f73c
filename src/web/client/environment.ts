// What a game has around it in its own tab. For a site's frame, see `embed/environment.ts`.

import type { Session } from "../../api/types";
import { type Link, type SavedAccess, savedFrom } from "../match/access";
import { chosenName, gameOf } from "../match/read";
import type { BrowserFacts } from "../match/screen";
import type { Match } from "../match/state";
import {
  forgetGame,
  forgetSeries,
  isTokenSaved,
  loadAccess,
  loadGames,
  loadName,
  saveAccess,
  saveGame,
  saveName,
} from "./memory";

export interface Environment {
  /** The game to go back to without a question. */
  remembered?: Link;
  /** The one to prefer comes first. */
  loadAccess(): SavedAccess[];
  /** The name that this browser last played under. */
  loadName(): string;
  facts(match: Match): BrowserFacts;
  onChange(match: Match, before: Match): void;
}

/** The tab's history holds its tokens as well, so a seat outlasts a reload even where storage is blocked. */
export const IN_TAB: Environment = {
  loadAccess: () => [...(history.state?.id ? [history.state] : []), ...loadAccess()],
  loadName: () => loadName("localStorage"),
  facts: ({ session, credentials }) => ({
    isSeatSaved: isTokenSaved(session?.id ?? "", credentials?.token),
    savedGames: session ? [] : loadGames(),
    now: Date.now(),
  }),
  onChange(match, before) {
    store(match, before);
    // A new entry, so that Back leads to the result.
    if (match.number !== before.number) history.pushState(null, "", `/play/${gameOf(match).id}`);
    if (match.session) showInAddress(match.session, match);
  },
};

function store(match: Match, before: Match): void {
  const { session, credentials, isErased } = match;
  const asked = before.outgoing?.request;
  const id = session?.id ?? (asked?.type === "open" && asked.link.id);
  if (isErased && credentials && asked?.type === "erase") forgetSeries(credentials.token);
  else if (id && isErased) forgetGame(id);
  else if (session && credentials) {
    const isNew = credentials !== before.credentials || session.id !== before.session?.id;
    if (isNew) saveAccess(session.id, match);
    if (isNew || session !== before.session) saveGame(session, match);
    const name = chosenName(match);
    if (name && name !== chosenName(before)) saveName(name, "localStorage");
  }
}

function showInAddress(session: Session, match: Match): void {
  const { href } = new URL(
    `/s/${session.id}${match.lobbyToken ? `#lobby=${match.lobbyToken}` : ""}`,
    location.href,
  );
  const saved = savedFrom(session.id, match);
  if (href !== location.href || JSON.stringify(saved) !== JSON.stringify(history.state))
    history.replaceState(saved, "", href);
}
