// The iframe that a site pastes, as the home page, the element and oEmbed give it.

/** What an embed's address may have in its query. */
export const EMBED_OPTIONS = ["theme", "accent", "felt", "player", "rounds"];

/** Every game fits this height, from 280 px wide. */
export const FRAME_SIZE = { width: 512, height: 740 };

export const FRAME_PERMISSIONS = "clipboard-write; web-share; screen-wake-lock";

/** A URL's text holds no quote or angle bracket, and `title` is one of our own. */
export function iframeSnippet(source: URL, title: string, width: number | "100%", height: number): string {
  const maxWidth = width === "100%" ? `${FRAME_SIZE.width}px` : "100%";
  return `<iframe src="${source.href.replaceAll("&", "&amp;")}" title="${title}" width="${width}" height="${height}" allow="${FRAME_PERMISSIONS}" style="max-width:${maxWidth};border:0"></iframe>`;
}
