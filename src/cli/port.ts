import { once } from "node:events";
import { createServer } from "node:net";

/** Tries the address first, because workerd reports a busy one with a native stack trace. */
export async function checkAddress(host: string, port: number): Promise<void> {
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
  await once(probe.close(), "close");
}
