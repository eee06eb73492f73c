// The addresses that the local server prints, and puts in its links.

import { execFile, spawnSync } from "node:child_process";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import { fetchAlone } from "../support/fetch";
import { startServer } from "../support/server";

const addAdapter = (name, address) =>
  `ip link add ${name} type veth peer name ${name}-end && ip addr add ${address}/24 dev ${name} &&
   ip link set ${name} up && ip link set ${name}-end up`;

/** A network that only the server's own processes see. */
const inOwnNetwork = (setup) => [
  "unshare",
  "-rn",
  "sh",
  "-c",
  `ip link set lo up && ${setup} && exec "$@"`,
  "sh",
];
const canUnshare = spawnSync("env", [...inOwnNetwork(addAdapter("eth0", "10.0.0.5")), "true"]).status === 0;
if (!canUnshare) process.stderr.write("Skipping the networks' test: `unshare` cannot make one here.\n");

test.skipIf(!canUnshare)("the invitation follows a laptop from network to network", async () => {
  const setup = [
    addAdapter("docker0", "172.17.0.1"),
    addAdapter("eth0", "10.0.0.5"),
    addAdapter("wlan0", "192.168.1.20"),
    "ip route add default via 192.168.1.1",
  ];
  const { origin, port, child } = await startServer({
    flags: ["--host", "0.0.0.0"],
    command: [...inOwnNetwork(setup.join(" && ")), process.execPath, "dist/cli.js"],
  });
  const inside = (script) =>
    promisify(execFile)("nsenter", [
      "-t",
      child.pid,
      "-U",
      "-n",
      "--preserve-credentials",
      "sh",
      "-c",
      script,
    ]);
  async function invitation() {
    const { stdout } = await inside(`curl -s --noproxy '*' http://127.0.0.1:${port}/api/v1`);
    const { links, isOffline } = JSON.parse(stdout);
    return [new URL(links.home).hostname, isOffline];
  }
  expect(origin).toBe(`http://192.168.1.20:${port}`);
  expect(await invitation()).toEqual(["192.168.1.20", false]);

  await inside("ip link delete wlan0");
  await expect.poll(invitation).toEqual(["10.0.0.5", false]);
  await inside("ip link delete eth0 && ip link delete docker0");
  await expect.poll(invitation).toEqual(["127.0.0.1", true]);
});

test("with --public-url, every link has that origin, whichever address was asked", async () => {
  const PUBLIC = "https://dice.example";
  const { stdout, origin, call, createTable } = await startServer({
    flags: ["--public-url", " HTTPS://Dice.Example:443/ "],
  });
  expect(stdout).toContain(`running at ${PUBLIC} and ${origin}\n`);
  const table = await createTable();
  expect(table.created.lobby.url).toBe(`${PUBLIC}/j/${table.code}`);
  expect(table.created.session.links.live).toBe(`wss://dice.example/api/v1${table.path}/live`);
  expect((await call("GET", "")).json).toMatchObject({ publicUrl: PUBLIC, links: { home: `${PUBLIC}/` } });

  const paths = [
    ...["", table.path, "/nothing", "/openapi.json"].map((path) => `/api/v1${path}`),
    ...[PUBLIC, origin].map((at) => `/api/v1/oembed?url=${at}/play/dice-duel`),
    ...["/", "/play/dice-duel", `/s/${table.id}`, `/j/${table.code}`],
  ];
  for (const path of paths) {
    const reply = await fetchAlone(origin + path);
    const text = await reply.text();
    expect(reply.ok, path).toBe(!path.endsWith("nothing"));
    expect(text, path).toContain(PUBLIC);
    expect(text, path).not.toContain("127.0.0.1");
  }
});
