// The Caddyfile of docs/self-hosting.md, as it is written there, with TLS from Caddy's own local authority.

import { execFile, spawnSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { request } from "node:https";
import { join } from "node:path";
import { promisify } from "node:util";
import { expect, onTestFinished, test, vi } from "vitest";
import { blockIn } from "../support/docs";
import { freePort } from "../support/free-port";
import { launch, newFolder } from "../support/server";
import { server } from "../support/shared-server";
import { frameOf } from "../support/sockets";

const isSkipped = spawnSync("caddy", ["version"]).status !== 0 && process.env.CI !== "true";
if (isSkipped) process.stderr.write("Skipping the proxy's tests: install Caddy to run them.\n");

/** Keeps Caddy on one loopback port, and away from public authorities and the system's trust store. */
const LOCAL_OPTIONS = `
  admin off
  default_bind 127.0.0.1
  auto_https disable_redirects
  local_certs
  skip_install_trust
`;

async function startProxy(upstreamPort) {
  const folder = newFolder();
  const host = `localhost:${await freePort()}`;
  const config = join(folder, "Caddyfile");
  writeFileSync(
    config,
    blockIn("docs/self-hosting.md", "caddyfile")
      .replace("{\n", `{${LOCAL_OPTIONS}`)
      .replaceAll("dice.example", host)
      .replace(":8787", `:${upstreamPort}`),
  );
  const homes = [`XDG_DATA_HOME=${folder}`, `XDG_CONFIG_HOME=${folder}`];
  const caddy = launch(["run", "--config", config], ["env", ...homes, "caddy"]);
  await vi.waitFor(() => expect(caddy.stderr).toContain("certificate obtained successfully"), 15_000);

  const origin = `https://${host}`;
  const root = join(folder, "caddy/pki/authorities/local/root.crt");
  const options = ["-sS", "--ipv4", "--noproxy", "*", "--cacert", root];
  const curl = async (path, ...args) =>
    (await promisify(execFile)("curl", [...options, ...args, origin + path])).stdout;
  // The certificate is served a moment after it is logged.
  await vi.waitFor(() => curl("/favicon.svg"), 15_000);
  return { host, origin, curl, ca: readFileSync(root) };
}

/** All that the server has sent on the socket, frame headers included. */
async function watch(url, ca, token) {
  const headers = {
    connection: "upgrade",
    upgrade: "websocket",
    "sec-websocket-version": 13,
    "sec-websocket-key": btoa("sixteen bytes..."),
  };
  const upgrade = request(url.replace("wss:", "https:"), { headers, ca, family: 4 }).end();
  const [, socket, head] = await once(upgrade, "upgrade");
  onTestFinished(() => socket.destroy());
  let received = String(head);
  socket.on("data", (chunk) => {
    received += chunk;
  });
  socket.write(frameOf(JSON.stringify({ token })));
  return () => received;
}

test.skipIf(isSkipped)("a game is played through the proxy, with live updates and public links", async () => {
  const { origin, curl, ca } = await startProxy(server.port);
  expect(await curl("/play/run-for-it")).toContain(`${origin}/previews/run-for-it.png`);

  const { session, token } = JSON.parse(
    await curl("/api/v1/sessions", "-d", "game=run-for-it&totalRounds=3"),
  );
  const path = `/api/v1/sessions/${session.id}`;
  expect(session.links.self).toBe(origin + path);
  expect(session.links.live).toBe(`${origin.replace("https:", "wss:")}${path}/live`);

  const received = await watch(session.links.live, ca, token);
  await expect.poll(received).toContain('{"online":[0],"onlineIds":[1]}');
  for (const round of [1, 2, 3]) {
    await curl(`${path}/roll`, "-X", "POST", "--oauth2-bearer", token);
    await expect.poll(received).toContain(`"roundsPlayed":${round},`);
  }
  expect(JSON.parse(await curl(path)).status).toBe("finished");

  // curl would wait longer for `100 Continue` than it may take in all.
  const waiting = ["-H", "Expect: 100-continue", "--expect100-timeout", "60", "--max-time", "10"];
  expect(await curl("/api/v1/sessions", ...waiting, "-d", "game=run-for-it")).toContain('"token"');
});

test.skipIf(isSkipped)("the proxy passes on only what the server may trust", async () => {
  const seen = [];
  const upstream = createServer(({ headers }, response) => {
    seen.push(headers);
    response.end();
  });
  await once(upstream.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => upstream.close());
  const { curl } = await startProxy(upstream.address().port);

  const forged = ["CF-Connecting-IP: 192.0.2.1", "X-Forwarded-Proto: http"];
  await curl("/", ...forged.flatMap((header) => ["-H", header]));
  expect(seen.at(-1)).toMatchObject({
    "cf-connecting-ip": "127.0.0.1",
    "x-forwarded-proto": "https",
  });
});
