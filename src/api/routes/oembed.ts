import { Problem } from "../http/problem";
import { operation } from "../operation";
import { gameAt } from "../pages/address";
import { EMBED_OPTIONS, FRAME_SIZE, iframeSnippet } from "../pages/snippet";
import { oEmbedSchema } from "../schemas/replies";
import { oEmbedQuery } from "../schemas/requests";

export const oEmbedOperation = operation({
  id: "getOEmbed",
  method: "GET",
  path: "/oembed",
  summary: "Turn a game's address into an iframe",
  description:
    "This is the oEmbed endpoint for `/play/{game}` and `/embed/{game}` on this server. The server does not fetch the address.",
  query: oEmbedQuery,
  reply: { status: 200, description: "An embed of type `rich`.", schema: oEmbedSchema },
  problems: ["not-found", "not-implemented"],
  handle({ request, origin, query: { url, maxwidth, maxheight, format } }) {
    if (format !== "json")
      throw new Problem("not-implemented", "oEmbed is served as JSON only. Use format=json.");
    const address = URL.parse(url);
    const ownHosts = [origin, request.url].map((own) => new URL(own).host);
    const game = address && ownHosts.includes(address.host) && gameAt(address.pathname);
    if (!game) {
      throw new Problem(
        "not-found",
        `Only ${origin}/play/{game} and ${origin}/embed/{game} can be embedded.`,
      );
    }

    const source = new URL(`/embed/${game.id}`, origin);
    for (const [name, value] of address.searchParams) {
      if (EMBED_OPTIONS.includes(name)) source.searchParams.set(name, value);
    }
    const width = Math.min(FRAME_SIZE.width, maxwidth ?? FRAME_SIZE.width);
    const height = Math.min(FRAME_SIZE.height, maxheight ?? FRAME_SIZE.height);
    const html = iframeSnippet(source, game.name, width, height);
    const provider = { provider_name: "Dicecup", provider_url: `${origin}/` };
    return {
      json: { version: "1.0", type: "rich", title: game.name, ...provider, html, width, height } as const,
    };
  },
});
