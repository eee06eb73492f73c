// Where the server listens.

import { lookup } from "node:dns/promises";
import { once } from "node:events";
import { createServer, isIPv6 } from "node:net";
import type { Flags } from "./flags";

export function isEveryAddress(host: string): boolean {
  return host === "0.0.0.0" || host === "::";
}

export function withPort(host: string, port: number): string {
  return `${isIPv6(host) ? `[${host}]` : host}:${port}`;
}

/** The server's origin on this machine. */
export function ownOrigin(host: string, port: number): string {
  return `http://${withPort(isEveryAddress(host) ? "127.0.0.1" : host, port)}`;
}

/**
 * The IP address for workerd, which would listen on every address that a name has. Node tries the port
 * first, because its errors have codes, and because on Windows workerd would share a port that is in use.
 */
export async function addressToListenOn(flags: Flags): Promise<string> {
  try {
    const { address } = await lookup(flags.host, { verbatim: false });
    const trial = createServer((socket) => socket.destroy());
    await once(trial.listen(flags.port, address), "listening");
    await once(trial.close(), "close");
    return address;
  } catch (error) {
    throw new Error(whyNotListening(flags, (error as NodeJS.ErrnoException).code));
  }
}

function whyNotListening({ host, port }: Flags, code: string | undefined): string {
  if (code === "EADDRINUSE") return `Port ${port} is in use. Free it, or choose another with --port.`;
  if (code === "EACCES") return `Port ${port} needs more rights. Choose one above 1023 with --port.`;
  return `Cannot listen on ${host}. Give --host an address of this machine.`;
}
