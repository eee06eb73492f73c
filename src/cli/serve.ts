import { freePort, urlsOf } from "./address";
import { openFileLimit, sessionCapacity, warnIfLow } from "./capacity";
import type { Flags } from "./flags";
import { lockFolder } from "./lock";
import { onWorkerdStart, startRuntime } from "./runtime";
import { keepSweeping } from "./sweeper";

export async function serve(flags: Flags): Promise<void> {
  const fileLimit = openFileLimit();
  const lock = await lockFolder(flags.data);
  await freePort(flags.host, flags.port);
  warnIfLow(fileLimit);

  let isStopping = false;
  onWorkerdStart((workerd) => {
    if (workerd.pid) lock.addWorkerd(workerd.pid);
    workerd.once("exit", (code, signal) => {
      // Ctrl-C reaches workerd too, perhaps a moment before it reaches us.
      setTimeout(() => isStopping || fail(`workerd stopped (${signal ?? `exit code ${code}`}).`), 200);
    });
  });

  const runtime = startRuntime(flags, sessionCapacity(fileLimit));
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) {
    // Miniflare's own handlers exit at once, with a failure code and before workerd has gone.
    process.removeAllListeners(signal);
    process.on(signal, () => {
      if (isStopping) return;
      isStopping = true;
      void runtime.dispose().finally(() => process.exit(0));
    });
  }

  // With port 0 workerd picks its own, since another process could take the one that was just tried.
  const port = Number((await runtime.ready).port || 80);
  if (isStopping) return;
  const urls = urlsOf(flags.host, port).join(" and ");
  console.log(`Dicecup is running at ${urls}\nSessions are kept in ${flags.data}. Ctrl-C stops it.`);
  await keepSweeping(runtime, () => isStopping);
}

export function fail(reason: string): never {
  console.error(`dicecup: ${reason}`);
  process.exit(1);
}
