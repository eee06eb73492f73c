import { once } from "node:events";
import { createServer } from "node:net";

/** For a program that cannot pick its own. */
export async function freePort() {
  const probe = createServer();
  await once(probe.listen(0, "127.0.0.1"), "listening");
  const { port } = probe.address();
  await once(probe.close(), "close");
  return port;
}
