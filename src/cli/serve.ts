import { randomUUID } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { addressToListenOn, isEveryAddress, ownOrigin, withPort } from "./address";
import { openFileLimit, sessionCapacity, warnIfLow } from "./capacity";
import { clearLeftovers, storedObjectIds } from "./data-folder";
import type { Flags } from "./flags";
import { lockFolder } from "./lock";
import { networkAddresses } from "./network";
import { exitOnSignals, keepRunning, type Run } from "./supervisor";
import { keepSweeping, sweeperAt } from "./sweeper";
import { startWorkerd, type WorkerSettings } from "./workerd";

export async function serve(flags: Flags): Promise<never> {
  const fileLimit = openFileLimit();
  const lock = await lockFolder(flags.data);
  const address = await addressToListenOn(flags);
  const sweepPath = `/${randomUUID()}`;
  const worker = workerFor(flags, {
    SESSION_CAPACITY: sessionCapacity(fileLimit),
    SWEEP_PATH: sweepPath,
    IS_ON_EVERY_ADDRESS: isEveryAddress(address),
  });
  const folders = {
    code: import.meta.dirname,
    files: join(import.meta.dirname, "../public"),
    data: flags.data,
  };
  const followChild = exitOnSignals();

  async function start(wantedPort: number): Promise<Run> {
    clearLeftovers(flags.data);
    // Alarms live in workerd's memory, so each new workerd has to check every stored session.
    const stored = storedObjectIds(flags.data);
    const workerd = startWorkerd(worker, folders, withPort(address, wantedPort));
    followChild(workerd.child);
    if (workerd.child.pid) lock.addWorkerd(workerd.child.pid);
    const port = await workerd.port;

    const sweep = sweeperAt(ownOrigin(address, port) + sweepPath, () => networkOrigins(address, port));
    // The Worker learns its network address before anybody is told to visit. A later sweep reports any failure.
    await sweep([], false).catch(() => {});
    void keepSweeping(sweep, stored, workerd.child);
    return { port, ended: workerd.ended };
  }

  const first = await start(flags.port);
  warnIfLow(fileLimit);
  const origins = new Set([
    ...(flags.publicUrl ? [flags.publicUrl] : []),
    ...(await networkOrigins(address, first.port)),
    ownOrigin(flags.host, first.port),
  ]);
  console.log(
    `Dicecup is running at ${[...origins].join(" and ")}\nSessions are kept in ${flags.data}. Ctrl-C stops it.`,
  );
  return keepRunning(first, start);
}

/** The further origins of a server that listens on every address, best first. */
async function networkOrigins(address: string, port: number): Promise<string[]> {
  const addresses = isEveryAddress(address) ? await networkAddresses() : [];
  return addresses.map((each) => `http://${each}:${port}`);
}

/** The build takes the settings from wrangler.toml, so that they stand once and the package needs no wrangler. */
function workerFor(flags: Flags, more: object): WorkerSettings {
  const { sessionTtl, rateLimit, trustProxy, publicUrl } = flags;
  const built: WorkerSettings = JSON.parse(readFileSync(join(import.meta.dirname, "settings.json"), "utf8"));
  const bindings = {
    ...built.bindings,
    ...(sessionTtl && { SESSION_TTL_SECONDS: sessionTtl }),
    ...(!rateLimit && { RATE_LIMITS: {} }),
    ...(publicUrl && { PUBLIC_URL: publicUrl }),
    TRUSTED_PROXIES: trustProxy,
    ...more,
  };
  return { ...built, bindings };
}
