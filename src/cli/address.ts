import { once } from "node:events";
import { type AddressInfo, createServer, isIPv6 } from "node:net";
import { networkInterfaces } from "node:os";

/** Tries the address first, because workerd reports a busy one with a native stack trace. Port 0 becomes a real one. */
export async function freePort(host: string, port: number): Promise<number> {
  const probe = createServer();
  try {
    await once(probe.listen(port, host), "listening");
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === "EADDRINUSE")
      throw new Error(`Port ${port} is in use. Free it, or choose another with --port.`);
    if (code === "EACCES")
      throw new Error(`Port ${port} needs more rights. Choose one above 1023 with --port.`);
    throw new Error(`Cannot listen on ${host} (${code}). Give --host an address of this machine.`);
  }
  const taken = probe.address() as AddressInfo;
  await once(probe.close(), "close");
  return taken.port;
}

/** An invitation has the address that its host opened, so list those that other devices can reach. */
export function urlsOf(host: string, port: number): string[] {
  const own = Object.values(networkInterfaces()).flatMap((addresses) => addresses ?? []);
  const outward = own
    .filter(({ family, internal }) => family === "IPv4" && !internal)
    .map(({ address }) => address);
  const hosts = host === "0.0.0.0" || host === "::" ? [...outward, "127.0.0.1"] : [host];
  return hosts.map((name) => `http://${isIPv6(name) ? `[${name}]` : name}:${port}`);
}
