// Sessions with no server: the pure step, given seeds and a clock that tests control.

import { sha256Hex } from "../../src/fairness/hash";
import { gameById } from "../../src/games/registry";
import { hashToken } from "../../src/session/access";
import { isRefusal } from "../../src/session/refusal";
import { layTable } from "../../src/session/seating";
import { begin, step } from "../../src/session/step";
import { viewOf } from "../../src/session/view";

export const scripted = (dice) => {
  const left = [...dice];
  return () => left.shift();
};

export function pureSession(game, wishes = {}, salt = "") {
  let count = 0;
  const next = () => sha256Hex(`${salt}:${count++}`);
  const seating = layTable(gameById(game), wishes, next);
  const rounds = [];
  const world = () => ({
    now: count,
    lifetimeMs: 1000,
    newSeed: next,
    playedRound: (number) => rounds[number - 1],
  });
  const session = {
    ...seating,
    rounds,
    state: null,
    view: () => viewOf("id", session.state),
    send(token, command) {
      const move = { guess: null, entropy: "", seat: null, round: null, name: null, ...command };
      return keep(step(session.state, token && hashToken(token), move, world()));
    },
  };
  function keep(change) {
    if (isRefusal(change)) return change;
    session.state = change.state;
    rounds.push(...change.played);
    return change;
  }
  keep(begin(seating.table, world()));
  return session;
}
