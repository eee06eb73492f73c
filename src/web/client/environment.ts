// What a game has around it in its own tab. For a site's frame, see `embed/environment.ts`.

import type { Session } from "../../api/types";
import { type Link, type SavedAccess, savedFrom } from "../match/access";
import type { Request } from "../match/outgoing";
import { chosenName, gameOf, phaseOf } from "../match/read";
import type { BrowserFacts } from "../match/screen";
import type { Match } from "../match/state";
import { forgetGoneGames } from "./catch-up";
import {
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
  const { session, credentials, offer, isErased } = match;
  if (isErased) {
    if (!before.isErased) forget(match, before.outgoing?.request);
  } else if (session && (credentials || offer || before.offer)) {
    const isNew =
      credentials !== before.credentials || offer !== before.offer || session.id !== before.session?.id;
    if (isNew) saveAccess(session.id, match);
    if (isNew || session !== before.session) saveGame(session, match);
    const name = chosenName(match);
    if (name && name !== chosenName(before)) saveName(name, "localStorage");
  }
}

function forget({ session, credentials, isErasedByUs }: Match, asked: Request | undefined): void {
  if (isErasedByUs && credentials) forgetSeries(credentials.token);
  else if (session) forgetGoneGames({ id: session.id });
  else if (asked?.type === "open") forgetGoneGames(asked.link);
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
