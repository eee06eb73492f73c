export function sessionLifetimeMs(env: { SESSION_TTL_SECONDS: string | number }): number {
  const seconds = Number(env.SESSION_TTL_SECONDS);
  // A guess could erase sessions that the owner meant to keep.
  if (!Number.isInteger(seconds) || seconds < 1) {
    throw new Error("SESSION_TTL_SECONDS must be a whole number of seconds, 1 or more");
  }
  return seconds * 1000;
}
