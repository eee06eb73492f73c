import { logError } from "./owner-log";

/** The runtime retries a failed alarm six times, within minutes, and then drops it. */
const LAST_RETRY = 5;
const PAUSE_MS = 3_600_000;

/** Runs an alarm's work. A failure is left for the runtime to retry, and near its last try a new alarm takes over. */
export async function untilDone(
  storage: DurableObjectStorage,
  alarm: AlarmInvocationInfo | undefined,
  work: () => Promise<void>,
): Promise<void> {
  try {
    await work();
  } catch (error) {
    if ((alarm?.retryCount ?? 0) < LAST_RETRY) throw error;
    logError("alarm-failed", error);
    await storage.setAlarm(Date.now() + PAUSE_MS);
  }
}
