import { isIP, SocketAddress } from "node:net";
import { resolve } from "node:path";
import { parseArgs } from "node:util";

export const HELP = `Serves Dicecup's pages and API.

Usage: dicecup [flags]
       dicecup verify <file or address>   checks a whole game

  --port <number>          the port, or 0 for any free one (default 8787)
  --host <address>         the address to listen on (default 127.0.0.1)
  --data <folder>          where sessions are kept (default .dicecup)
  --public-url <origin>    the address for links and invitations, such as https://dice.example
  --session-ttl <seconds>  how long an unchanged session is kept (default 2592000)
  --trust-proxy <address>  a proxy's IP address, to trust instead of loopback; repeat it for several
  --no-rate-limit          turn the rate limits off, for benchmarks
  --help                   show this text
  --version                show the version`;

const OPTIONS = {
  port: { type: "string", default: "8787" },
  host: { type: "string", default: "127.0.0.1" },
  data: { type: "string", default: ".dicecup" },
  "public-url": { type: "string" },
  "session-ttl": { type: "string" },
  "trust-proxy": { type: "string", multiple: true },
  "no-rate-limit": { type: "boolean", default: false },
  help: { type: "boolean", default: false },
  version: { type: "boolean", default: false },
} as const;

const CENTURY = 100 * 365 * 86_400;

export interface Flags {
  port: number;
  host: string;
  data: string;
  /** An origin. Null: links use the address that the request came to. */
  publicUrl: string | null;
  /** Null: as wrangler.toml has it. */
  sessionTtl: number | null;
  /** Empty: only a proxy on this machine may name the client. */
  trustProxy: string[];
  rateLimit: boolean;
  help: boolean;
  version: boolean;
}

export function readFlags(args: string[]): Flags {
  const values = parse(args);
  const ttl = values["session-ttl"];
  const publicUrl = values["public-url"];
  return {
    port: wholeNumber("--port", values.port, 0, 65_535),
    host: notEmpty("--host", values.host),
    data: resolve(notEmpty("--data", values.data)),
    publicUrl: publicUrl === undefined ? null : webOrigin("--public-url", publicUrl),
    sessionTtl: ttl === undefined ? null : wholeNumber("--session-ttl", ttl, 1, CENTURY),
    trustProxy: (values["trust-proxy"] ?? []).map((text) => ipAddress("--trust-proxy", text)),
    rateLimit: !values["no-rate-limit"],
    help: values.help,
    version: values.version,
  };
}

function parse(args: string[]) {
  try {
    return parseArgs({ args, options: OPTIONS }).values;
  } catch (error) {
    const [cause] = (error as Error).message.split(/\.\s/);
    throw new Error(`${cause}. See --help.`);
  }
}

function wholeNumber(flag: string, text: string, min: number, max: number): number {
  if (/^\d+$/.test(text) && Number(text) >= min && Number(text) <= max) return Number(text);
  throw new Error(`${flag} must be a whole number from ${min} to ${max}, not ${JSON.stringify(text)}.`);
}

/** In the spelling that workerd gives a peer's address. */
function ipAddress(flag: string, text: string): string {
  if (isIP(text))
    return new SocketAddress({ address: text, family: isIP(text) === 6 ? "ipv6" : "ipv4" }).address;
  throw new Error(`${flag} must be an IP address, such as 192.168.1.20, not ${JSON.stringify(text)}.`);
}

function webOrigin(flag: string, text: string): string {
  const url = URL.canParse(text) ? new URL(text) : null;
  if (!url || !["http:", "https:"].includes(url.protocol)) {
    throw new Error(
      `${flag} must be an http or https address, such as https://dice.example, not ${JSON.stringify(text)}.`,
    );
  }
  if (url.href !== `${url.origin}/`) {
    throw new Error(
      `${flag} must have no path, query or user name, because Dicecup runs at the root of a host. Give ${url.origin}.`,
    );
  }
  return url.origin;
}

function notEmpty(flag: string, text: string): string {
  if (text.trim() === "") throw new Error(`${flag} is empty. Give a value, or leave the flag out.`);
  return text;
}
