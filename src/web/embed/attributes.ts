import { EMBED_OPTIONS } from "../../api/pages/snippet";

export const ATTRIBUTES = ["game", "server", "session", "token", ...EMBED_OPTIONS];

/** Changing one of these keeps the game in play. */
export const LOOKS = ["theme", "accent", "felt"];

/** In the frame's query, where the element can keep its game over a reload. */
export const KEPT_BY_ELEMENT = "kept";
