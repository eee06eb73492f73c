// The page's pure code against pure sessions, with no browser and no network.

import { expect, onTestFinished } from "vitest";
import { sha256Hex } from "../../src/fairness/hash";
import { findGame } from "../../src/web/games";
import { savedFrom } from "../../src/web/match/access";
import { gapAfter, yourIds } from "../../src/web/match/read";
import { screenOf } from "../../src/web/match/screen";
import { firstSetup } from "../../src/web/match/setup";
import { newMatch } from "../../src/web/match/state";
import { timersOf } from "../../src/web/match/timers";
import { update } from "../../src/web/match/update";
import { carryOut } from "./carry-out";
import { createSession, sessions } from "./pure-api";

const pages = [];
let count = 0;

/** Each test starts from nothing, so that its dice do not depend on the tests before it. */
function closeAll() {
  sessions.clear();
  pages.length = 0;
  count = 0;
}

const viewOf = (id) => sessions.get(id).view();
export const plain = (words) =>
  [words ?? ""]
    .flat()
    .map((part) => part.name ?? part)
    .join("");

/** Lets every open page send what it has to send and hear what is new, until nothing more happens. */
function settle() {
  for (let isBusy = true; isBusy; )
    isBusy = pages.filter((page) => page.isOnline && page.exchange()).length > 0;
}

export function newPage(game = "run-for-it", { rounds = null, fixed = {} } = {}) {
  const page = {
    match: newMatch(firstSetup(findGame(game), "", rounds), fixed),
    facts: { isSeatSaved: true, savedGames: [], now: 0 },
    isOnline: true,
    sent: [],
    /** What its browser has stored. */
    saved: [],
    get screen() {
      return screenOf(page.match, page.facts);
    },
    get prompt() {
      return plain(page.screen.prompt.text);
    },
    get note() {
      return plain(page.screen.prompt.note);
    },
    get message() {
      const { text, buttons = [] } = page.screen.message ?? {};
      return [plain(text), ...buttons.map(({ label }) => `[${plain(label)}]`)].filter(Boolean).join(" ");
    },
    /** Those that are off are in brackets. */
    get buttons() {
      return page.screen.buttons.map(({ label, isOff }) => (isOff ? `(${plain(label)})` : plain(label)));
    },
    get names() {
      return page.screen.scoreboard.rows.map(({ name }) => name);
    },
    get bench() {
      return page.screen.bench.map(({ name, absence }) => (absence ? `${name} (${absence})` : name));
    },
    /** The link that seats someone. */
    get link() {
      return { id: page.match.session.id, lobbyToken: page.match.lobbyToken, seeksLatest: true };
    },
    tell(event) {
      page.match = update(page.match, event, sha256Hex(`${count++}`));
    },
    dispatch(event) {
      page.tell(event);
      settle();
      return page;
    },
    press(...labels) {
      for (const label of labels) {
        const { buttons, message, resume, erase } = page.screen;
        const button = [...buttons, ...(message?.buttons ?? []), resume, erase].find(
          (each) => each && plain(each.label) === label,
        );
        expect(button && !button.isOff, `${label} among ${page.buttons} ${page.message}`).toBe(true);
        page.dispatch(button.event);
      }
      return page;
    },
    choose: (changes) => page.dispatch({ type: "changed-setup", setup: { ...page.match.setup, ...changes } }),
    type: (name) => page.choose({ names: [name, ""] }),
    /** Lets the running timers of at most that length run out. */
    wait(ms) {
      for (const timer of timersOf(page.match))
        if (timer.ms <= ms) page.tell({ type: "elapsed", timer: timer.key });
      settle();
      return page;
    },
    setOnline(isOnline) {
      page.isOnline = isOnline;
      settle();
      return page;
    },
    fail: (code) =>
      page.dispatch({ type: "failed", request: page.match.outgoing.request, failure: { code } }),
    /** Lets the request that is on its way reach the server, while the page is offline. */
    loseReply() {
      carryOut(page.match.outgoing.request, page.match, page.saved);
      settle();
      return page;
    },
    /** Does the driver's next piece of I/O, if there is one. */
    exchange() {
      const event = nextEvent(page);
      if (event) page.tell(event);
      return Boolean(event);
    },
  };
  pages.push(page);
  onTestFinished(closeAll);
  return page;
}

function nextEvent(page) {
  const { match } = page;
  const { session, outgoing } = match;
  if (outgoing?.isInFlight) {
    const { request } = outgoing;
    page.sent.push(request.type);
    return carryOut(request, match, page.saved);
  }
  if (!session || match.isErased) return null;
  const { id } = session;
  if (!sessions.get(id)) return outgoing ? null : { type: "erased" };
  if (viewOf(id).version > session.version) return { type: "heard", session: viewOf(id) };
  if (gapAfter(match) !== null) return { type: "got-rounds", rounds: sessions.get(id).record().rounds };
  const here = pages.filter((other) => other.isOnline && other.match.session?.id === id);
  const onlineIds = here.flatMap((other) => yourIds(other.match));
  return match.onlineIds?.join() === onlineIds.join() ? null : { type: "got-presence", onlineIds };
}

/** The same browser, later, with what it has saved. */
export function reopen(page, link = { lobbyToken: page.match.lobbyToken }) {
  const { match, saved } = page.setOnline(false);
  const later = Object.assign(newPage(), { saved: [...saved, savedFrom(match.session.id, match)] });
  return later.dispatch({ type: "asked", request: { type: "open", link } });
}

export const open = (link, options) =>
  newPage("dice-duel", options).dispatch({ type: "asked", request: { type: "open", link } });

export const join = (host, name) => open(host.link).type(name).press("Join");

/** A session as the API creates it, and a page for each way into it. */
export function created(game, request) {
  const session = createSession(game, request);
  const { id } = session.view();
  const link = { id, lobbyToken: session.code ?? undefined, seeksLatest: true };
  const creator = (options) => open({ ...link, offeredToken: session.token, isTrusted: true }, options);
  return { ...session, id, link, creator, view: () => viewOf(id) };
}

/** A page that has opened a lobby, and a guest's page for each further name. */
export function lobby(game, [name, ...guests], options) {
  const host = newPage(game, options).type(name).choose({ mode: "invite" }).press("Get the link");
  return [host, ...guests.map((guest) => join(host, guest))];
}

/** A page that hosts a lobby without playing, and a page for each pupil. */
export function classOf(game, names, options) {
  const teacher = newPage(game, options)
    .choose({ mode: "invite", isHostPlaying: false })
    .press("Get the link");
  return [teacher, ...names.map((name) => join(teacher, name))];
}

export const rename = (page, typed, player = 1) =>
  page.dispatch({ type: "renaming", renaming: { player, typed } }).press("Save");

/** Plays whole rounds until one player leads, and gives their pages with the leader's first. */
export function untilOneLeads(players) {
  const leaders = () => players[0].match.session.leaders;
  do for (const page of players) page.press("Roll");
  while (leaders().length > 1);
  const leader = players[leaders()[0]];
  return [leader, ...players.filter((page) => page !== leader)];
}
