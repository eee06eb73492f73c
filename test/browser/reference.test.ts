import { expect } from "vitest";
import { expectText, newPage, open, press, test, visit } from "../support/browser";
import { startServer } from "../support/server";

const server = await startServer();

test("the reference plays a move in the session that it created, loading nothing from elsewhere", async () => {
  const page = await newPage();
  const origins = new Set();
  page.on("request", (request) => origins.add(new URL(request.url()).origin));
  await page.goto(`${server.origin}/docs`);
  for (const [title, reply] of [
    ["Start a game", '"version": 1'],
    ["Roll the dice", '"roundsPlayed": 1'],
  ]) {
    const operation = page.locator(".operation", { hasText: title });
    await open(page, title);
    await press(operation, "Send");
    await expectText(operation, "pre", reply);
  }
  await expectText(
    page,
    ".copyable code",
    /curl '.*\/sessions\/\w{64}\/roll' -H 'Authorization: Bearer \w{32}'/,
  );
  expect([...origins]).toEqual([server.origin]);
});

test("a problem's type leads to its description", async () => {
  const page = await visit((await server.call("PUT", "/games")).json.type);
  await page.locator(".operation").first().waitFor();
  await expectText(page, ":target", /405 method-not-allowed.*Allow/);
  const { y } = await page.locator(":target").boundingBox();
  expect(Math.round(y)).toSatisfy((top) => top >= 0 && top < page.viewportSize().height);
});
