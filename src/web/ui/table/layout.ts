// Picks the table's layout for the screen. See `layout.css` and `wide.css`.

import { useLayoutEffect } from "preact/hooks";
import type { Game } from "../../client/driver";
import { isProjector } from "../../match/read";
import { IS_FRAMED } from "../common/outside-link";

/** The layout that a wide screen would get. Two players and a form need none. */
function wideLayoutOf({ screen: { centre, scoreboard } }: Game): string | null {
  if (centre === "lobby") return centre;
  return centre === "table" && scoreboard.size !== "pair" ? scoreboard.size : null;
}

/** A projector and a phone on its side can be the same size, so CSS alone cannot tell them apart. */
function layoutOf(game: Game): string {
  const fits = (query: string) => matchMedia(query).matches;
  const wide = wideLayoutOf(game);
  if (wide && fits("(min-width: 60rem) and (min-height: 34rem)")) return wide;
  if (IS_FRAMED) return "column";
  if (wide && isProjector(game.match) && fits("(min-width: 40rem) and (orientation: landscape)")) return wide;
  if (wide && fits("(min-width: 44rem) and (min-height: 56rem)")) return "tablet";
  return fits("(min-width: 520px) and (max-height: 30rem) and (orientation: landscape)")
    ? "sideways"
    : "column";
}

export function useLayout(game: Game): void {
  useLayoutEffect(() => {
    const apply = () => void document.documentElement.setAttribute("data-layout", layoutOf(game));
    apply();
    addEventListener("resize", apply);
    return () => removeEventListener("resize", apply);
  });
}
