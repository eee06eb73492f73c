import { spawnSync } from "node:child_process";
import { rmSync, writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { newFolder, startServer } from "../support/server";

/** A small disk that only the server's own processes see. */
const onSmallDisk = (folder) => [
  "unshare",
  "-rm",
  "sh",
  "-c",
  `mount -t tmpfs -o size=2m none ${folder} && exec "$@"`,
  "sh",
];
const canMount = spawnSync("env", [...onSmallDisk(newFolder()), "true"]).status === 0;
if (!canMount) process.stderr.write("Skipping the full disk's test: `unshare` cannot mount here.\n");

test.skipIf(!canMount)(
  "health fails for as long as a full disk fails moves, and nothing is lost",
  async () => {
    const data = newFolder();
    const server = await startServer({
      data,
      command: [...onSmallDisk(data), process.execPath, "dist/cli.js"],
    });
    const health = async () => (await server.call("GET", "/health")).status;
    const game = await server.create({ game: "dice-duel" });
    expect([await health(), await health(), (await game.post("roll", { round: 1 })).status]).toEqual([
      200, 200, 200,
    ]);

    const filler = `/proc/${server.child.pid}/root${data}/filler`;
    expect(() => writeFileSync(filler, Buffer.alloc(4_000_000))).toThrow("ENOSPC");
    expect((await game.post("roll", { round: 2 })).status).toBe(503);
    expect([await health(), await health(), await health()]).toEqual([503, 503, 503]);

    rmSync(filler);
    expect(await health()).toBe(200);
    expect((await game.post("roll", { round: 2 })).json.roundsPlayed).toBe(2);
  },
);
