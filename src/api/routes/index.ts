import type { Operation } from "../operation";
import { aboutOperations } from "./about";
import { engineOperations } from "./engine";
import { lobbyOperations } from "./lobby";
import { oEmbedOperation } from "./oembed";
import { playOperations } from "./play";
import { sessionOperations } from "./sessions";
import { watchOperations } from "./watch";

/** Every operation, under its heading in the reference. */
export const OPERATIONS: Record<string, Operation[]> = {
  Engine: engineOperations,
  Sessions: sessionOperations,
  Lobby: lobbyOperations,
  Play: playOperations,
  Watch: watchOperations,
  About: [...aboutOperations, oEmbedOperation],
};
