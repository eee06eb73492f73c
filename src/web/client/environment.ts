// What a game has around it in its own tab. For a site's frame, see `embed/environment.ts`.

import type { Session } from "../../api/types";
import { holdsOpenSeat, type Link, type Place, placeOf } from "../match/place";
import { chosenName, gameOf } from "../match/read";
import type { BrowserFacts } from "../match/screen";
import type { Match } from "../match/state";
import {
  forgetGame,
  isPlaceSaved,
  loadGames,
  loadName,
  loadPlaces,
  saveGame,
  saveName,
  savePlace,
} from "./memory";
import { placeInHistory } from "./older-releases";

export interface Environment {
  /** The game to go back to without a question. */
  remembered?: Link;
  /** The one to prefer comes first. */
  loadPlaces(): Place[];
  /** The name that this browser last played under. */
  loadName(): string;
  facts(match: Match): BrowserFacts;
  onChange(match: Match, before: Match): void;
}

/** The tab's history holds its place as well, so a seat outlasts a reload even where storage is blocked. */
export const IN_TAB: Environment = {
  loadPlaces: () => [...(history.state?.id ? [placeInHistory(history.state)] : []), ...loadPlaces()],
  loadName: () => loadName("localStorage"),
  facts: ({ session, credentials }) => ({
    isSeatSaved: isPlaceSaved(session?.id ?? "", credentials?.token),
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
  if (id && isErased) forgetGame(id);
  else if (session && credentials) {
    const isNew = credentials !== before.credentials || session.id !== before.session?.id;
    if (isNew) savePlace(session.id, match);
    if (isNew || session !== before.session) saveGame(session, match);
    const name = chosenName(match);
    if (name && name !== chosenName(before)) saveName(name, "localStorage");
  }
}

/** Only a token that can still seat someone stays in the address. */
function showInAddress(session: Session, match: Match): void {
  const { lobbyToken, linkCredentials: linked } = match;
  const invitation = linked && holdsOpenSeat(session, linked) ? `#token=${linked.token}` : "";
  const address = new URL(
    `/s/${session.id}${lobbyToken ? `#lobby=${lobbyToken}` : invitation}`,
    location.href,
  ).href;
  const place = placeOf(session.id, match);
  if (address !== location.href || JSON.stringify(place) !== JSON.stringify(history.state))
    history.replaceState(place, "", address);
}
