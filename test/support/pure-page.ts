// The page's pure code against pure sessions, with no browser and no network.

import "./game-facts";
import { expect, onTestFinished } from "vitest";
import { sha256Hex } from "../../src/fairness/hash";
import { hashToken } from "../../src/session/access";
import { isRefusal } from "../../src/session/refusal";
import { publishRematch } from "../../src/session/rematch";
import { findGame } from "../../src/web/games";
import { accessFrom, placesFor } from "../../src/web/match/place";
import { gapAfter, yourIds } from "../../src/web/match/read";
import { screenOf } from "../../src/web/match/screen";
import { firstSetup } from "../../src/web/match/setup";
import { newMatch } from "../../src/web/match/state";
import { timersOf } from "../../src/web/match/timers";
import { update } from "../../src/web/match/update";
import { pureSession, rematchOf } from "./pure";

const sessions = new Map();
const pages = [];
let count = 0;

/** Each test starts from nothing, so that its dice do not depend on the tests before it. */
function closeAll() {
  sessions.clear();
  pages.length = 0;
  count = 0;
}

const viewOf = (id) => ({ ...sessions.get(id).view(), id, previousId: sessions.get(id).previousId ?? null });
export const plain = (words) =>
  [words ?? ""]
    .flat()
    .map((part) => part.name ?? part)
    .join("");

function store(session) {
  const id = `session-${count++}`;
  sessions.set(id, session);
  return id;
}

function credentialsOf(id, token) {
  const grant = sessions.get(id).state.table.grants.find(({ tokenHash }) => tokenHash === hashToken(token));
  return grant ? { token, role: grant.role, ids: grant.ids } : null;
}

function rematch(id, token, choices = {}) {
  const session = sessions.get(id);
  if (!viewOf(id).rematchId) {
    const made = rematchOf(session, token, choices, `after ${id}`);
    if (isRefusal(made)) return made;
    const next = store(Object.assign(made, { previousId: id }));
    session.state = publishRematch(session.state, next, { now: 0, lifetimeMs: 1000 });
  }
  return { session: viewOf(viewOf(id).rematchId) };
}

/** What `client/carry-out.ts` would bring back. */
function answer(request, { session, credentials, linkCredentials, lobbyToken }) {
  const id = session?.id;
  function send(command, token = credentials.token) {
    const result = sessions.get(id).send(token, command);
    return isRefusal(result) ? result : { session: viewOf(id) };
  }
  switch (request.type) {
    case "open": {
      const { link } = request;
      let latest = viewOf(link.id);
      while (link.seeksLatest && latest.rematchId) latest = viewOf(latest.rematchId);
      const places = placesFor(link, latest, []);
      const tokens = new Set([link.token, link.linkToken]);
      const known = [...tokens].flatMap((token) => (token && credentialsOf(latest.id, token)) || []);
      const previous = latest.previousId && viewOf(latest.previousId);
      return { session: latest, previous, ...accessFrom(places, latest, known) };
    }
    case "create": {
      const created = pureSession(request.table.game, request.table, `${count}`);
      const newId = store(created);
      return {
        session: viewOf(newId),
        credentials: credentialsOf(newId, created.token),
        lobbyToken: created.lobbyToken,
      };
    }
    case "take-seat": {
      const { token } = credentials;
      const wait = Boolean(session.hosts);
      const reply = send(
        { ...request, name: request.name ?? null, wait, tokenHash: hashToken(token) },
        lobbyToken,
      );
      return isRefusal(reply) ? reply : { ...reply, credentials: credentialsOf(id, token) };
    }
    case "move":
      return send({ ...request, guess: request.guess ?? null, type: session.next.move });
    case "join":
      return send(request, linkCredentials.token);
    case "rename":
      return send({ ...request, ...(request.seat === undefined ? { seat: null } : { player: null }) });
    case "rematch":
      return rematch(id, credentials.token, JSON.parse(JSON.stringify(request.choices ?? {})));
    default:
      return send(request);
  }
}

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
        const { buttons, message, resume } = page.screen;
        const button = [...buttons, ...(message?.buttons ?? []), resume].find(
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
      answer(page.match.outgoing.request, page.match);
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
    const reply = answer(request, match);
    return isRefusal(reply)
      ? { type: "failed", request, failure: { code: reply.refused } }
      : { type: "answered", request, reply };
  }
  if (!session) return null;
  const { id } = session;
  if (viewOf(id).version > session.version) return { type: "heard", session: viewOf(id) };
  if (gapAfter(match) !== null) return { type: "got-rounds", rounds: sessions.get(id).record().rounds };
  const here = pages.filter((other) => other.isOnline && other.match.session?.id === id);
  const onlineIds = here.flatMap((other) => yourIds(other.match));
  return match.onlineIds?.join() === onlineIds.join() ? null : { type: "got-presence", onlineIds };
}

export const open = (link, options) =>
  newPage("dice-duel", options).dispatch({ type: "asked", request: { type: "open", link } });

export const join = (host, name) => open(host.link).type(name).press("Join");

/** A session as the API creates it, and a page for each way into it. */
export function created(game, request) {
  const session = pureSession(game, request, `${count}`);
  const id = store(session);
  const link = { id, lobbyToken: session.lobbyToken ?? undefined, seeksLatest: true };
  const creator = (options) => open({ ...link, linkToken: session.token, isTrusted: true }, options);
  return { ...session, id, link, creator, view: () => viewOf(id) };
}

/** A page that has opened a lobby, and a guest's page for each further name. */
export function lobby(game, [name, ...guests], options) {
  const host = newPage(game, options).type(name).choose({ mode: "invite" }).press("Get the link");
  return [host, ...guests.map((guest) => join(host, guest))];
}
