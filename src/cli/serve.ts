import { randomUUID } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ipAddressOf, networkOrigins, ownOrigin, whyNotListening, withPort } from "./address";
import { openFileLimit, sessionCapacity, warnIfLow } from "./capacity";
import { clearLeftovers, storedObjectIds } from "./data-folder";
import type { Flags } from "./flags";
import { lockFolder } from "./lock";
import { keepSweeping, sweeperAt } from "./sweeper";
import { startWorkerd, type WorkerSettings } from "./workerd";

export async function serve(flags: Flags): Promise<void> {
  const fileLimit = openFileLimit();
  const lock = await lockFolder(flags.data);
  const address = await ipAddressOf(flags);
  clearLeftovers(flags.data);
  const stored = storedObjectIds(flags.data);

  const sweepPath = `/${randomUUID()}`;
  const worker = workerFor(flags, { SESSION_CAPACITY: sessionCapacity(fileLimit), SWEEP_PATH: sweepPath });
  const folders = {
    code: import.meta.dirname,
    files: join(import.meta.dirname, "../public"),
    data: flags.data,
  };
  const workerd = startWorkerd(worker, folders, withPort(address, flags.port));
  if (workerd.child.pid) lock.addWorkerd(workerd.child.pid);

  let isStopping = false;
  workerd.child.once("exit", () => isStopping && process.exit(0));
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) {
    process.on(signal, () => {
      isStopping = true;
      // Every answered move is on disk. On SIGTERM, workerd would wait for each open socket.
      if (!workerd.child.kill("SIGKILL")) process.exit(0);
    });
  }

  const port = await workerd.port.catch(({ message }: Error) =>
    Promise.reject(whyNotListening(flags, message)),
  );
  workerd.child.once("exit", (code, signal) => {
    // Ctrl-C reaches workerd too, perhaps a moment before it reaches us.
    setTimeout(() => fail(`workerd stopped (${signal ?? `exit code ${code}`}).`), 200);
  });
  const sweep = sweeperAt(ownOrigin(address, port) + sweepPath, () => networkOrigins(address, port)[0]);
  // The Worker learns its network address from this, before anybody is told to visit.
  await sweep([], false);

  warnIfLow(fileLimit);
  const origins = [...networkOrigins(address, port), ownOrigin(flags.host, port)].join(" and ");
  console.log(`Dicecup is running at ${origins}\nSessions are kept in ${flags.data}. Ctrl-C stops it.`);
  await keepSweeping(sweep, stored);
}

/** The build takes the settings from wrangler.toml, so that they stand once and the package needs no wrangler. */
function workerFor({ sessionTtl, rateLimit, trustProxy }: Flags, more: object): WorkerSettings {
  const built: WorkerSettings = JSON.parse(readFileSync(join(import.meta.dirname, "settings.json"), "utf8"));
  const bindings = {
    ...built.bindings,
    ...(sessionTtl && { SESSION_TTL_SECONDS: sessionTtl }),
    ...(!rateLimit && { RATE_LIMITS: {} }),
    TRUSTED_PROXIES: trustProxy,
    ...more,
  };
  return { ...built, bindings };
}

export function fail(reason: string): never {
  console.error(`dicecup: ${reason}`);
  process.exit(1);
}
