// The least that a stored move can cost: one call to a Durable Object, which inserts one row.

import { DurableObject } from "cloudflare:workers";

interface Env {
  FLOOR: DurableObjectNamespace<Floor>;
}

export class Floor extends DurableObject {
  create(): void {
    this.ctx.storage.sql.exec("CREATE TABLE log (number INTEGER PRIMARY KEY, entry TEXT)");
  }

  insert(): void {
    this.ctx.storage.sql.exec("INSERT INTO log (entry) VALUES (?)", "move");
  }
}

export default {
  async fetch(request: Request, { FLOOR }: Env): Promise<Response> {
    const name = request.url.slice(request.url.lastIndexOf("/") + 1);
    if (name !== "new") {
      await FLOOR.get(FLOOR.idFromString(name)).insert();
      return new Response("ok");
    }
    const id = FLOOR.newUniqueId();
    await FLOOR.get(id).create();
    return new Response(id.toString());
  },
};
