// What a game has around it in its own tab. For a site's frame, see `embed/environment.ts`.

import type { Session } from "../../api/types";
import { type Link, type SavedAccess, savedFrom } from "../match/access";
import { chosenName, gameOf, phaseOf } from "../match/read";
import type { BrowserFacts } from "../match/screen";
import type { Match } from "../match/state";
import {
  forgetGame,
  forgetSeries,
  isTokenSaved,
  loadAccess,
  loadGames,
  saveAccess,
  saveGame,
} from "./memory";
import { load, save } from "./storage";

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
  loadName: () => load("name") ?? "",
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
  const { session, credentials, offer, isErased } = match;
  const asked = before.outgoing?.request;
  const id = session?.id ?? (asked?.type === "open" && asked.link.id);
  if (isErased && credentials && asked?.type === "erase") forgetSeries(credentials.token);
  else if (id && isErased) forgetGame(id);
  else if (session && (credentials || offer || before.offer)) {
    const isNew =
      credentials !== before.credentials || offer !== before.offer || session.id !== before.session?.id;
    if (isNew) saveAccess(session.id, match);
    if (isNew || session !== before.session) saveGame(session, match);
    const name = chosenName(match);
    if (name && name !== chosenName(before)) save("name", name);
  }
}

/** People copy the address to share a result, so the code stays out of it. */
function showInAddress({ id }: Session, match: Match): void {
  // An invitation that is not yet taken up can still be opened in another browser.
  const isInvitation = location.pathname.startsWith("/j/") && phaseOf(match) === "invited";
  const { href } = new URL(isInvitation ? location.pathname : `/s/${id}`, location.href);
  const saved = savedFrom(id, match);
  if (href !== location.href || JSON.stringify(saved) !== JSON.stringify(history.state))
    history.replaceState(saved, "", href);
}
