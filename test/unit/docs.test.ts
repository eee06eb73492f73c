import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";

const pages = [
  "README.md",
  ...readdirSync("docs").flatMap((name) => (name.endsWith(".md") ? `docs/${name}` : [])),
];
const read = (path) => readFileSync(path, "utf8");
const anchorsIn = (path) =>
  [...read(path).matchAll(/^#+ (.*)/gm)].map(([, title]) =>
    title
      .toLowerCase()
      .replace(/[^\w -]/g, "")
      .replaceAll(" ", "-"),
  );

test("every link between the pages leads to a file and a heading, and the README leads to every page", () => {
  const links = pages.flatMap((page) =>
    [...read(page).matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]+))?\)/g)].map(([, file, anchor]) => ({
      page,
      target: file ? join(dirname(page), file) : page,
      anchor,
    })),
  );
  expect(
    links.filter(
      ({ target, anchor }) => !existsSync(target) || (anchor && !anchorsIn(target).includes(anchor)),
    ),
  ).toEqual([]);
  const fromReadme = links.flatMap(({ page, target }) => (page === "README.md" ? target : []));
  expect(pages.slice(1).filter((page) => !fromReadme.includes(page))).toEqual([]);
});

test("no command asks the public registry for a package called dicecup", () => {
  expect(pages.filter((page) => /\b(npx|npm (i|install|exec))( -\S+)* dicecup\b/.test(read(page)))).toEqual(
    [],
  );
});
