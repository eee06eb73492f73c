// Where the server listens, and how to reach it there.

import { lookup } from "node:dns/promises";
import { isIPv6 } from "node:net";
import { networkInterfaces } from "node:os";
import type { Flags } from "./flags";

const EVERYWHERE = ["0.0.0.0", "::"];

export function withPort(host: string, port: number): string {
  return `${isIPv6(host) ? `[${host}]` : host}:${port}`;
}

/** workerd would listen on every address that a name has, and with port 0 on a different port for each. */
export async function ipAddressOf({ host }: Flags): Promise<string> {
  const { address } = await lookup(host, { verbatim: false }).catch(() => {
    throw notOfThisMachine(host);
  });
  return address;
}

/** workerd's own reason comes with a native stack trace. */
export function whyNotListening({ host, port }: Flags, printed: string): Error {
  if (/already in use|only one usage/i.test(printed))
    return new Error(`Port ${port} is in use. Free it, or choose another with --port.`);
  if (/bind.*permission/i.test(printed))
    return new Error(`Port ${port} needs more rights. Choose one above 1023 with --port.`);
  return /\bbind\b/.test(printed) ? notOfThisMachine(host) : new Error(`workerd did not start (${printed}).`);
}

function notOfThisMachine(host: string): Error {
  return new Error(`Cannot listen on ${host}. Give --host an address of this machine.`);
}

/** The server's origin on this machine. */
export function ownOrigin(host: string, port: number): string {
  return `http://${withPort(EVERYWHERE.includes(host) ? "127.0.0.1" : host, port)}`;
}

/** The further origins of a server that listens on every address. They change as a laptop changes networks. */
export function networkOrigins(host: string, port: number): string[] {
  const interfaces = EVERYWHERE.includes(host) ? Object.values(networkInterfaces()) : [];
  return interfaces
    .flatMap((addresses) => addresses ?? [])
    .filter(
      ({ family, internal, address }) => family === "IPv4" && !internal && !address.startsWith("169.254."),
    )
    .map(({ address }) => `http://${address}:${port}`);
}
