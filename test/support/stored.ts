// A data folder, seen and prepared from outside the local server.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { buildSync } from "esbuild";
import { Miniflare } from "miniflare";
import { clientOf } from "./client";
import { fetchAlone } from "./fetch";

/** From the files, since asking for an expired session would erase it. */
export function storedIds(data) {
  const folder = join(data, "sessions/dicecup-GameSession");
  const holdsRows = (name) => {
    try {
      return readFileSync(join(folder, name)).includes("expiresAt");
    } catch (error) {
      // A write-ahead log goes when its session closes.
      if (error.code === "ENOENT") return false;
      throw error;
    }
  };
  const names = readdirSync(folder).filter(holdsRows);
  return [...new Set(names.map((name) => name.split(".")[0]))].sort();
}

const EDITING_WORKER = `
  import app, { GameSession as Deployed } from "./src/worker";
  export class GameSession extends Deployed {
    edit({ expiresAt, alarmAt, isNewerFormat }) {
      const { storage } = this.ctx;
      storage.sql.exec("UPDATE log SET progress = json_set(progress, '$.expiresAt', ?)", expiresAt);
      if (isNewerFormat) storage.sql.exec("UPDATE meta SET format = format + 1");
      return storage.setAlarm(alarmAt);
    }
  }
  export default {
    async fetch(request, env, ctx) {
      if (request.method !== "PATCH") return app.fetch(request, env, ctx);
      const { ids, ...changes } = await request.json();
      await Promise.all(ids.map((id) => env.SESSIONS.get(env.SESSIONS.idFromString(id)).edit(changes)));
      return new Response();
    },
  };`;

/** Runs the deployed Worker on the folder, with workerd's own alarms, and lets `use` edit stored sessions. */
export async function prepareFolder(data, use) {
  const { name, compatibilityDate, bindings } = JSON.parse(readFileSync("dist/settings.json", "utf8"));
  const { outputFiles } = buildSync({
    stdin: { contents: EDITING_WORKER, resolveDir: "." },
    bundle: true,
    format: "esm",
    external: ["cloudflare:workers"],
    write: false,
  });
  const miniflare = new Miniflare({
    name,
    compatibilityDate,
    bindings,
    durableObjects: {
      SESSIONS: { className: "GameSession", useSQLite: true },
      CODES: { className: "CodeDirectory", useSQLite: true },
    },
    cf: false,
    modules: [{ type: "ESModule", path: "worker.js", contents: outputFiles[0].text }],
    durableObjectsPersist: join(data, "sessions"),
  });
  try {
    const { origin } = await miniflare.ready;
    const edit = async (games, changes) => {
      const body = JSON.stringify({ ids: games.map(({ id }) => id), ...changes });
      const reply = await fetchAlone(origin, { method: "PATCH", body });
      if (!reply.ok) throw new Error(await reply.text());
    };
    return await use({ ...clientOf((path, init) => fetchAlone(origin + path, init)), edit });
  } finally {
    await miniflare.dispose();
  }
}
