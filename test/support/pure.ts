// Sessions with no server: the pure step, given seeds and a clock that tests control.

import { sha256Hex } from "../../src/fairness/hash";
import { gameById } from "../../src/games/registry";
import { hashToken } from "../../src/session/access";
import { layTable } from "../../src/session/new-table";
import { nextTable } from "../../src/session/next-table";
import { isRefusal } from "../../src/session/refusal";
import { reserveRematch } from "../../src/session/rematch";
import { begin, step } from "../../src/session/step";
import { viewOf, viewOfRound } from "../../src/session/view";
import { NO_CHOICES } from "./client";

export const scripted = (dice) => {
  const left = [...dice];
  return () => left.shift();
};

function counting(salt) {
  let count = 0;
  return () => sha256Hex(`${salt}:${count++}`);
}

export function pureSession(game, request = {}, salt = "", id = "id") {
  const seating = layTable(gameById(game), request, counting(`tokens ${salt}`));
  if (isRefusal(seating)) throw new Error(seating.detail);
  return Object.assign(sessionAt(seating.table, salt, id), seating);
}

export function sessionAt(table, salt, id = "id") {
  const rounds = [];
  const world = {
    now: 0,
    lifetimeMs: 1000,
    newSeed: counting(salt),
    playedRound: (number) => rounds[number - 1],
  };
  const session = {
    rounds,
    state: null,
    view: () => viewOf(id, session.state),
    record: () => ({ session: session.view(), rounds: rounds.map(viewOfRound) }),
    send(token, command) {
      const whole = {
        guess: null,
        entropy: "",
        seat: null,
        round: null,
        name: null,
        player: null,
        ...command,
      };
      return keep(step(session.state, token && hashToken(token), whole, world));
    },
  };
  function keep(change) {
    if (isRefusal(change)) return change;
    session.state = change.state;
    rounds.push(...change.played);
    return change;
  }
  keep(begin(table, world));
  return session;
}

/** The next session of the series, with the same tokens, or a refusal. The ended one stays as it is. */
export function rematchOf(session, token, choices = {}, salt = "rematch", id = `after ${session.view().id}`) {
  const [asked, endedId] = [{ ...NO_CHOICES, ...choices }, session.view().id];
  const reserved = reserveRematch(endedId, session.state, token && hashToken(token), asked, id);
  if (isRefusal(reserved)) return reserved;
  const { rematch } = reserved.progress;
  const table = nextTable(endedId, reserved, rematch);
  return Object.assign(sessionAt(table, salt, id), {
    table,
    rematch,
    token: session.token,
    code: session.code,
  });
}

/** Makes the next move at a table whose creator holds every person's seat. */
export function moveNext(session, more = {}) {
  const { game, next } = session.view();
  const guess = gameById(game).choices[next.round % 2] ?? null;
  return session.send(session.token, { type: next.move, guess, seat: next.waitingFor[0], ...more });
}

export function playedOut(game, request, salt) {
  const session = pureSession(game, request, salt);
  while (session.view().next) moveNext(session, { entropy: `move-${session.view().version}` });
  return session;
}
