import { readFileSync } from "node:fs";

/** The first block of code in that language. */
export function blockIn(page, language) {
  return readFileSync(page, "utf8").match(new RegExp(`^\`\`\`${language}\\n(.*?)^\`\`\``, "ms"))[1];
}
