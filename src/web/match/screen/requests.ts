// What the page calls a request, while it is being sent and after it was given up.

import type { Request } from "../outgoing";
import { gameOf, isSharedDevice, yourIds } from "../read";
import type { Match } from "../state";
import { namesFor } from "./board";
import { type Text, text } from "./text";

const ACTIONS: Partial<Record<Request["type"], string>> = {
  stop: "Stopping the game",
  rematch: "Starting the next game",
  erase: "Erasing",
  rename: "Changing the name",
  "stand-in": "Playing their turn",
  open: "Opening the game",
  "take-seat": "Joining",
};

export function requestText(match: Match, request: Request): Text {
  if (request.type === "leave")
    return yourIds(match).includes(request.player)
      ? text`Leaving the table`
      : text`Removing ${namesFor(match, [request.player])}`;
  const move = request.type === "move" ? request : request.type === "create" && request.press;
  if (!move) return [ACTIONS[request.type] ?? "Starting the game"];
  // On a shared device, the next player is looking.
  const guess = move.guess && !isSharedDevice(match) ? ` (${move.guess})` : "";
  return text`Sending your ${gameOf(match).move}${guess}`;
}
