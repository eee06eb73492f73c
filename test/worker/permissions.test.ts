// Each route refuses one token and accepts another. `unit/permissions` has every token at every kind of table.

import { expect, test } from "vitest";
import { ACTIONS } from "../../src/session/permissions";
import { createTable } from "../support/worker";

async function tableAfter(...routes) {
  const host = await createTable({ hosts: "creator" }, ["Ann", "Bob"]);
  for (const route of routes) await host.post(route);
  return { ...host, host, guest: host.guests[0] };
}

/** For each action: its table, its request, a token that may not send it, and one that may. */
const CASES = {
  "take-seat": [tableAfter, ["seats"], "guest", "door"],
  move: [() => tableAfter("start"), ["roll"], "door", "host"],
  leave: [tableAfter, ["leave"], "door", "guest"],
  remove: [tableAfter, ["leave", { player: 3 }], "guest", "host"],
  start: [tableAfter, ["start"], "guest", "host"],
  stop: [tableAfter, ["stop"], "guest", "host"],
  "stand-in": [() => tableAfter("start"), ["stand-in"], "guest", "host"],
  rename: [tableAfter, ["rename", { name: "Tom" }], "guest", "host"],
  "rename-other": [tableAfter, ["rename", { name: "Tom", player: 3 }], "guest", "host"],
  rematch: [() => tableAfter("stop"), ["rematch"], "guest", "host"],
  "choose-next": [() => tableAfter("stop"), ["rematch", { lineup: [3, 2, 1] }], "guest", "host"],
  delete: [tableAfter, null, "guest", "host"],
};

test.each(ACTIONS)("%s is forbidden to one token and open to another", async (action) => {
  const [setUp, request, refused, accepted] = CASES[action];
  const clients = await setUp();
  const send = (who) => (request ? clients[who].post(...request) : clients[who].remove());
  expect((await send(refused)).code).toBe("forbidden");
  expect((await send(accepted)).status).toBeLessThan(300);
});
