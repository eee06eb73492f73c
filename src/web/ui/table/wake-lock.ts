import { useEffect } from "preact/hooks";

/** A browser releases the lock whenever the tab is hidden, and WebKit grants it only after a press. */
const TIMES_TO_ASK = ["visibilitychange", "click", "keyup"];

/** Keeps the screen on, where the browser allows it. */
export function useWakeLock(isWanted: boolean): void {
  useEffect(() => {
    if (!isWanted) return;
    let lock: Promise<WakeLockSentinel | undefined> = Promise.resolve(undefined);
    function ask(): void {
      lock = lock
        .then((held) =>
          document.hidden || held?.released === false ? held : navigator.wakeLock?.request("screen"),
        )
        .catch(() => undefined);
    }
    ask();
    for (const type of TIMES_TO_ASK) document.addEventListener(type, ask);
    return () => {
      for (const type of TIMES_TO_ASK) document.removeEventListener(type, ask);
      void lock.then((held) => held?.release());
    };
  }, [isWanted]);
}
