import { expect, test } from "vitest";
import { MOST_GONE, trimWinners } from "../../src/session/standings";
import { countTo } from "../support/client";

test("the lowest of the winners who have gone are forgotten, but nobody who is seated or on the bench", () => {
  const earlierWinners = countTo(MOST_GONE + 3).map((id) => ({ id }));
  const table = { earlierWinners, players: [{ id: MOST_GONE + 2 }], bench: [{ id: MOST_GONE + 3 }] };
  expect(trimWinners(table).map(({ id }) => id)).toEqual([
    ...countTo(MOST_GONE),
    MOST_GONE + 2,
    MOST_GONE + 3,
  ]);
});
