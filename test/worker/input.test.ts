import "../support/shrinking";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { OPERATIONS } from "../../src/api/routes";
import cases from "../cases/inputs.json";
import { ONE_DEVICE } from "../support/client";
import { call, create } from "../support/worker";

const JILL = '{"game":"run-for-it","players":["Jill"]}';
const utf16 = (text, isLittleEndian) => {
  const view = new DataView(new ArrayBuffer(text.length * 2));
  for (let index = 0; index < text.length; index++)
    view.setUint16(index * 2, text.charCodeAt(index), isLittleEndian);
  return new Uint8Array(view.buffer);
};
const post = (body, headers) => call("POST", "/sessions", { body, headers });

describe("a body as people send it", () => {
  test.each([
    ...cases.createsRunForItForJill,
    { note: "no content type", body: new TextEncoder().encode(JILL) },
    { note: "UTF-16, little-endian", body: utf16(`\ufeff${JILL}\r\n`, true) },
    { note: "UTF-16, big-endian", body: utf16(`\ufeff${JILL}`, false) },
    {
      note: "a form labelled as JSON",
      contentType: "application/json",
      body: "game=Run+For+It&players=Jill\r\n",
    },
    { note: "a form with brackets", body: "game=run_for_it&players%5B%5D=Jill&" },
    { note: "JSON inside a form", body: 'game=run-for-it&players=[{"name":"Jill"}]' },
    {
      note: "one name for a list",
      body: '{"game":"RUN_FOR_IT","players":"Jill","opponent":null,"totalRounds":null}',
    },
  ])("$note", async ({ body, contentType }) => {
    const { json } = await post(body, contentType && { "content-type": contentType });
    expect(json.session).toMatchObject({
      game: "run-for-it",
      totalRounds: null,
      players: [{ name: "Jill", kind: "human" }],
    });
  });

  test("numbers as text, words in any case, and a trailing slash", async () => {
    const game = await create(
      "game=odd-or-even&players=Jack&players=%5Bbot%5D&opponent=+HUMAN&totalRounds=+3+",
    );
    expect(game.created.session).toMatchObject({
      totalRounds: 3,
      players: [{ name: "Jack" }, { name: "[bot]" }],
    });
    await game.post("guess/", { guess: " ODD ", seat: "0", round: "1", entropy: null });
    expect((await game.post("guess", "guess=Even&seat=1")).json.lastRound.guesses).toEqual(["odd", "even"]);
    expect((await call("GET", "/games/Run%20For%20It/")).json.id).toBe("run-for-it");
  });

  test.each([undefined, "", " \r\n", "\ufeff", "{}"])("%j is an empty object", async (body) => {
    expect((await call("POST", "/games/dice-duel/roll", { body })).status).toBe(200);
  });
});

describe("a body that cannot be understood", () => {
  const CAUSES = {
    "the JSON is cut short": /cut short/,
    "the body is not an object": /not an object/,
    "a Windows shell kept the single quotes and ate the double ones": /single quotes.*Windows shell/,
    "unknown field player": /Unknown field "player".*`players`/,
    "unknown game; the games are listed":
      /"yahtzee".*dice-duel, odd-or-even, run-for-it or run-for-it-family/,
    "the game has eight seats": /at most 8 seats, but `players` lists 9/,
  };

  test.each([
    ...cases.refusedWithTheCause.map(({ body, cause }) => [body, CAUSES[cause]]),
    ["{game:run-for-it}", /without double quotes/],
    ["{'game':'run-for-it'}", /single or curly quotes/],
    ["{“game”:“run-for-it”}", /single or curly quotes/],
    ['{"game":"run-for-it",}', /comma after/],
    ['{"players":["A","B"],"totalRounds":NaN}', /not valid JSON/],
    ['{"game":"run-for-it","players":[{"name":"A"}', /cut short/],
    [JSON.stringify(JILL), /once, not twice/],
    [`[${JILL}]`, /a list, not an object/],
    ['{"game":"run-for-it","g\\u0061me":"dice-duel"}', /"game" is given twice/],
    ['{"game":"run-for-it","typo":null}', /Unknown field "typo"/],
    ['{"game":"run-for-it","__proto__":{}}', /Unknown field "__proto__"/],
    ['{"game":"run-for-it","players":[{"nmae":"Jill"}]}', /Unknown field "nmae"/],
    ['{"game":"run-for-it","players":[7]}', /`players.0` is 7/],
    ['{"game":"run-for-it","totalRounds":"1.5"}', /`totalRounds`.*whole number from 1 to 100/],
    ['{"game":"run-for-it","totalRounds":true}', /`totalRounds` is true/],
    ["", /`game` is missing/],
    ["game=run-for-it&game=dice-duel", /`game` is a list/],
    ["game=run-for-it&totalRounds=", /`totalRounds` is ""/],
    ["game=odd-or-even&players=[Jack,Jill]", /name without double quotes/],
    ["game=odd-or-even&players=['Jack','Jill']", /single or curly quotes/],
    ["game=odd-or-even&players={kind:computer}", /without double quotes/],
    ["'game=odd-or-even&players=Jack'", /form is wrapped in single quotes/],
    [`game=odd-or-even&${"5e".repeat(16)}`, /has "\(hidden\)" where/],
    [`game=run-for-it&players=${"a".repeat(45)}`, /is "a{40}\.\.\.", but must have at most 40/],
    [`game=run-for-it&players=${"x".repeat(39)}🐺🐺`, /is "x{39}\.\.\.", but/],
    [`game=run-for-it&players=${"x".repeat(36)}👨‍👩‍👧yyyy`, /is "x{36}\.\.\.", but/],
    ["game=run-for-it&players=Tom & Jerry", /write & as %26/],
    ["game=run-for-it&players=Zo%EB", /must spell UTF-8/],
    ["game=run-for-it\nplayers=Jill", /line break/],
    ['game=run-for-it&players=["Jill"', /cut short/],
    ['--x\r\nContent-Disposition: form-data; name="game"\r\n\r\nrun-for-it\r\n--x--', /multipart/],
    [new Uint8Array([...new TextEncoder().encode("game=run-for-it&players=Zo"), 0xeb]), /not valid text/],
    [utf16(JILL, true), /not valid text/],
    [utf16(`\ufeff${JILL.replace("Jill", "\ud83d")}`, true), /not valid text/],
  ])("%s", async (body, cause) => {
    const { json } = await post(body);
    expect(json).toMatchObject({ status: 400, code: "invalid-input", detail: expect.stringMatching(cause) });
    expect(json.errors[0]).toEqual({ pointer: expect.any(String), detail: expect.any(String) });
  });

  test("a body field in the query is refused, and any other parameter ignored", async () => {
    const game = await create({ game: "dice-duel" });
    expect((await game.post("roll?round=1")).json.errors).toMatchObject([{ pointer: "/round" }]);
    expect((await game.post("roll?utm_source=mail&constructor=1")).json.roundsPlayed).toBe(1);
  });

  test.each(["", "two words", "a,b", "x".repeat(65), 7])("entropy %j is refused", async (entropy) => {
    const game = await create({ game: "dice-duel" });
    expect((await game.post("roll", { entropy })).json.errors).toMatchObject([{ pointer: "/entropy" }]);
  });

  test("an error never hands a terminal the control characters that it was sent", async () => {
    for (const body of ["\u001b[31m", '{"\u009b31m":1}', '{"game":"a\u202eb"}', "\u001b[31m=1&\u001b[31m"]) {
      expect((await post(body)).json.detail).not.toMatch(/[\p{Cc}\u202e]/u);
    }
  });
});

describe("names", () => {
  const family = "👨‍👩‍👧";

  test.each([...cases.namesKept, family.repeat(40), "[bot]", "{Jill}"])("%s is kept", async (name) => {
    const game = await create({ game: "run-for-it", players: [name] });
    expect((await game.read()).players[0].name).toBe(name);
  });

  test("a name that looks like JSON is still a name", async () => {
    const game = await create({ game: "odd-or-even", players: ['["a","b"]', '{"kind":"open"}'] });
    expect(game.created.session.players.map((player) => player.name)).toEqual([
      '["a","b"]',
      '{"kind":"open"}',
    ]);
  });

  test("a name is trimmed and normalised", async () => {
    expect(
      (await create({ game: "run-for-it", players: [" Zoe\u0308\t"] })).created.session.players[0].name,
    ).toBe("Zo\u00eb");
  });

  const alsoRefused = [
    "x".repeat(41),
    `a${"\u0301".repeat(700)}`,
    "a\u2028b",
    "a\u0085b",
    "a\u2067b",
    "\u2800",
    "\ufe0f",
  ];
  test.each([...cases.namesRefused, ...alsoRefused])(
    "%j is refused, in creating and in joining",
    async (name) => {
      expect((await post({ game: "run-for-it", players: [name] })).json.errors[0].pointer).toBe("/players/0");
      expect((await call("POST", "/sessions/any/seats", { body: { name } })).json.errors[0].pointer).toBe(
        "/name",
      );
    },
  );
});

describe("the query", () => {
  const score = (dice) => call("GET", `/games/run-for-it/score?dice=${encodeURIComponent(dice)}`);

  test.each([...cases.diceMeaning256135, " (2, 5, 6, 1, 3, 5) ", "[2 5 6 1 3 5]", "2\t5\t6\t1\t3\t5\n"])(
    "dice %j",
    async (dice) => {
      expect((await score(dice)).json.dice).toEqual([2, 5, 6, 1, 3, 5]);
    },
  );

  test.each([...cases.diceRefusedForRunForIt, "25,61,35", "2,5,,6,1,3,5", "2,5,6,1,3,5,4"])(
    "dice %j are refused",
    async (dice) => {
      expect((await score(dice)).json.errors).toMatchObject([{ pointer: "/dice" }]);
    },
  );

  test("a repeated parameter is a list of dice, and refused otherwise", async () => {
    expect((await call("GET", "/games/dice-duel/score?dice=3&dice=2")).json.dice).toEqual([3, 2]);
    expect((await call("GET", "/games/odd-or-even/score?dice=3+2&guess=odd&guess=even")).code).toBe(
      "invalid-input",
    );
  });

  test.each(cases.limitsRefused)("limit %s is refused", async (limit) => {
    const game = await create({ game: "dice-duel" });
    expect((await game.get(`/rounds?limit=${limit}`)).json.errors).toMatchObject([{ pointer: "/limit" }]);
  });
});

test("no input makes the server fail", async () => {
  const fields = [
    "game",
    "players",
    "opponent",
    "totalRounds",
    "targetScore",
    "maxPlayers",
    "token",
    "url",
    "guess",
    "seat",
    "round",
    "entropy",
    "name",
    "dice",
    "after",
    "limit",
    "format",
    "guesses",
  ];
  const word = fc.oneof(
    fc.constantFrom("odd-or-even", "open", "odd", "1", "text", "1e309", "%", "\ud83d"),
    fc.string({ unit: "binary" }),
  );
  const value = fc.oneof(
    word,
    fc.jsonValue(),
    fc.array(fc.dictionary(fc.constantFrom("name", "kind"), word)),
  );
  const form = fc.array(fc.tuple(fc.constantFrom(...fields), word), { maxLength: 3 });
  const body = fc.oneof(
    fc.uint8Array(),
    fc.uint8Array().map((bytes) => new Uint8Array([0xff, 0xfe, ...bytes])),
    fc.json(),
    fc.constant("game=odd-or-even"),
    fc.dictionary(fc.constantFrom(...fields), value, { maxKeys: 3 }).map((object) => JSON.stringify(object)),
    fc
      .dictionary(fc.constantFrom(...fields.slice(1, 6)), value)
      .map((object) => JSON.stringify({ game: "odd-or-even", ...object })),
    form.map((pairs) => pairs.map((pair) => pair.join("=")).join("&")),
    fc.constant(`{"players":${"[".repeat(8000)}${"]".repeat(8000)}}`),
  );
  const operation = fc.constantFrom(
    ...Object.values(OPERATIONS)
      .flat()
      .filter(({ body, query }) => body || query),
  );
  const oddPart = fc.option(fc.constantFrom("%", "%ED%A0%BD", "%00", "f".repeat(64), "constructor"), {
    freq: 2,
  });

  const statuses = new Set();
  let game = await create(ONE_DEVICE);
  const property = fc.asyncProperty(
    operation,
    body,
    form,
    oddPart,
    async ({ method, path }, sent, query, part) => {
      const url = `${path.replace("{id}", part ?? game.id).replace("{game}", part ?? "odd-or-even")}?${new URLSearchParams(query)}`;
      const { status, text } = await call(method, url, {
        body: method === "GET" ? undefined : sent,
        token: game.token,
      });
      expect(status, text).toBeLessThan(500);
      statuses.add(status);
      if (status === 204) game = await create(ONE_DEVICE);
    },
  );
  await fc.assert(property, { seed: 20261225, numRuns: 2000 });
  expect([...statuses]).toEqual(expect.arrayContaining([200, 201, 400, 404]));
});
