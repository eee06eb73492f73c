/**
 * Logs where an error arose and what kind it is. Messages quote the data that they choked on, which may
 * be a name, a token or a seed, so a message is cut at its first quotation mark and loses any long hex.
 */
export function logError(event: string, error: unknown): void {
  if (!(error instanceof Error)) {
    console.error({ event, error: typeof error });
    return;
  }
  const message = error.message.replace(/["'`].*/s, "...").replace(/[0-9a-f]{32,}/gi, "...");
  const frames = (error.stack ?? "").replace(error.message, "").match(/(?<=^\s+)at .*/gm) ?? [];
  console.error({ event, error: error.name, message, frames });
}
