import { expect, test } from "vitest";
import { GAMES } from "../../src/games/registry";
import { FAMILY } from "../support/client";
import { fetchAlone } from "../support/fetch";
import { server } from "../support/shared-server";

const { origin } = server;
const decode = (text) =>
  text?.replace(/&(\w+|#39);/g, (_, name) => ({ amp: "&", lt: "<", gt: ">", quot: '"', "#39": "'" })[name]);

async function tagsAt(path, headers) {
  const response = await fetchAlone(origin + path, { headers });
  const html = await response.text();
  const tags = [...html.matchAll(/<meta property="og:([\w:]+)" content="([^"]*)">/g)].map(
    ([, name, value]) => [name, decode(value)],
  );
  const oEmbed = decode(html.match(/type="application\/json\+oembed" href="([^"]*)"/)?.[1]);
  return {
    response,
    html,
    oEmbed,
    pageTitle: decode(html.match(/<title>(.*)<\/title>/)[1]),
    ...Object.fromEntries(tags),
  };
}

test.each(GAMES)("the page of $name has its own tags, and a picture", async ({ id, name, summary }) => {
  const tags = await tagsAt(`/play/${id}`);
  expect(tags).toMatchObject({
    pageTitle: `${name} · Dicecup`,
    title: name,
    description: summary,
    url: `${origin}/play/${id}`,
    "image:alt": expect.stringContaining(name.replace(" Family", "")),
  });
  const picture = await fetchAlone(tags.image);
  expect([picture.headers.get("content-type"), (await picture.text()).slice(1, 4)]).toEqual([
    "image/png",
    "PNG",
  ]);
});

test("a session's tags name the game, its players and how it stands, and are never cached", async () => {
  const game = await server.create({ ...FAMILY, totalRounds: 1 });
  const tags = await tagsAt(`/s/${game.id}`, { "x-forwarded-proto": "https" });
  expect(tags).toMatchObject({
    title: "Run For It Family with Ann, Bob, Cy and Di",
    description: "Round 1 of 1: Ann 0, Bob 0, Cy 0, Di 0.",
    url: `${origin.replace("http", "https")}/s/${game.id}`,
    oEmbed: undefined,
  });
  expect(["etag", "x-robots-tag"].map((name) => tags.response.headers.get(name))).toEqual([null, "noindex"]);
  for (const _ of FAMILY.players) await game.post("roll");
  const { winners, players } = await game.read();
  expect((await tagsAt(`/s/${game.id}`)).description).toMatch(
    new RegExp(`^${players[winners[0]].name}.* (won|tied): `),
  );

  const lobby = await server.createLobby({ game: "odd-or-even" }, ["A", "B", "C", "D"]);
  expect(await tagsAt(`/s/${lobby.id}`)).toMatchObject({
    title: "Odd or Even with Host, A, B and 2 others",
    description: expect.stringContaining("not started"),
  });
  const empty = await server.createLobby({ players: [] });
  await empty.post("stop");
  expect((await tagsAt(`/s/${empty.id}`)).description).toBe(
    "The game was abandoned before anyone took a seat.",
  );
});

test.each(["/", "/?from=chat"])("the home address %s has tags with whole addresses", async (path) => {
  expect(await tagsAt(path)).toMatchObject({
    title: "Dicecup",
    url: `${origin}/`,
    image: `${origin}/previews/dicecup.png`,
    "image:alt": expect.stringContaining("three games"),
  });
});

test.each([
  ".",
  ").",
  "%E2%80%9D",
  "%E3%80%82",
  "/",
  "%23lobby=TOKEN",
  "%23token%3DTOKEN.",
  "%2523lobby=TOKEN%",
])("a link that ends in %s has the preview of the whole one, and no token comes back", async (ending) => {
  const { id, token, created } = await server.create({
    game: "run-for-it",
    players: ["Jack"],
    hosts: "creator",
  });
  for (const [path, title, url] of [
    [`/s/${id}`, "Run For It with Jack", `${origin}/s/${id}`],
    [`/j/${created.lobby.code}`, "Run For It with Jack", undefined],
    ["/play/dice-duel", "Dice Duel", `${origin}/play/dice-duel`],
    ["/s/made-up", "Dicecup", undefined],
  ]) {
    const { response, html, ...tags } = await tagsAt(path + ending.replace("TOKEN", token));
    expect([response.status, tags.title, tags.url]).toEqual([200, title, url]);
    expect(tags["image:alt"]).toMatch(/\w/);
    expect(html + [...response.headers]).not.toMatch(new RegExp(`${token}|${created.lobby.code}`));
  }
});

test("players who look alike are told apart in a preview and in text, and JSON has them as typed", async () => {
  const players = ["Mia Lo", "Mia\u00a0Lo"];
  const game = await server.create({ game: "run-for-it", players });
  expect((await tagsAt(`/s/${game.id}`)).title).toBe("Run For It with Mia Lo (1) and Mia\u00a0Lo (2)");
  expect((await game.get("?format=text")).text).toContain("Mia Lo (1) 0, Mia\u00a0Lo (2) 0");
  expect((await game.read()).players.map(({ name }) => name)).toEqual(players);
});

test("a name stays text", async () => {
  const name = `"></title><script>x</script>$&$'&amp;`;
  const { html, title, pageTitle } = await tagsAt(
    `/s/${(await server.create({ game: "run-for-it", players: [name] })).id}`,
  );
  expect([title, pageTitle]).toEqual([`Run For It with ${name}`, `Run For It with ${name} · Dicecup`]);
  expect([html.match(/<script/g).length, html.match(/<\/title>/g).length]).toEqual([1, 1]);
});

test.each(["/s/made-up", "/play/yahtzee"])("%s is served all the same, with general tags", async (path) => {
  const { response, title, image, html } = await tagsAt(path);
  expect([response.status, title, (await fetchAlone(image)).status]).toEqual([200, "Dicecup", 200]);
  expect(html).toMatch(/\/assets\/app-\w+\.js/);
});

test("oEmbed is found from a game's page, and gives an iframe that fits and keeps the options", async () => {
  const { oEmbed } = await tagsAt('/play/odd-or-even?player=A"%3Cb&rounds=3&utm_source=chat');
  const embed = await (await fetchAlone(`${oEmbed}&maxwidth=500&maxheight=750&dnt=1`)).json();
  expect(embed).toMatchObject({
    version: "1.0",
    type: "rich",
    title: "Odd or Even",
    width: 500,
    height: 740,
  });
  const [, source] = embed.html.match(
    /^<iframe src="([^"<]+)" title="Odd or Even" width="500" height="740" [^<]*><\/iframe>$/,
  );
  expect(decode(source)).toBe(`${origin}/embed/odd-or-even?player=A%22%3Cb&rounds=3`);
});

test.each([
  [{ url: `${origin}/embed/dice-duel` }, 200],
  [{ url: `${origin}/embed/dice-duel`, maxwidth: "", maxheight: "", format: "" }, 200],
  [{ url: `${origin}/embed/dice-duel`, maxwidth: "wide" }, 400],
  [{ url: `${origin}/play/dice-duel`, format: "xml" }, 501],
  [{ url: `${origin}/play/yahtzee` }, 404],
  [{ url: `${origin}/s/any` }, 404],
  [{ url: "https://dice.example/play/dice-duel" }, 404],
  [{ url: "no address" }, 404],
  [{}, 400],
])("oEmbed, case %#, gets its status", async (query, status) => {
  expect((await server.call("GET", `/oembed?${new URLSearchParams(query)}`)).status).toBe(status);
});
