// `npm run bench`. docs/performance.md has the figures, and says what each one means.

import { cpus } from "node:os";
import { parseArgs } from "node:util";
import { classRound } from "./class";
import { coldStarts, memory, sizes, startUp, storage } from "./footprint";
import { againstTheFloor, lateInALongGame } from "./moves";

const { values, positionals: wanted } = parseArgs({
  options: { beside: { type: "string" } },
  allowPositionals: true,
});
const PARTS = {
  floor: () => againstTheFloor(values.beside),
  late: lateInALongGame,
  class: classRound,
  start: () => startUp(values.beside),
  memory,
  storage,
  cold: coldStarts,
  sizes,
};

console.log(`Node ${process.versions.node}, ${cpus().length} cores of ${cpus()[0]?.model}`);
for (const [name, run] of Object.entries(PARTS)) {
  if (wanted.length === 0 || wanted.includes(name)) await run();
}
