// Picks the table's layout for the screen, and keeps in view what a press needs and what it caused. See `layout.css`.

import type { RefObject } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import type { Game } from "../../client/driver";
import { isProjector } from "../../match/read";
import { IS_FRAMED } from "../common/outside-link";
import { focusPrompt } from "./focus";

/** A projector and a phone on its side can be the same size, so CSS alone cannot tell them apart. */
function layoutOf({ match, screen: { centre, scoreboard, invitation } }: Game): string {
  const fits = (query: string) => matchMedia(query).matches;
  const table = centre === "table" ? scoreboard.size : centre === "lobby" && invitation ? centre : "pair";
  if (table !== "pair" && fits("(min-width: 60rem) and (min-height: 34rem)")) return table;
  if (IS_FRAMED) return "column";
  if (table !== "pair" && isProjector(match) && fits("(min-width: 40rem) and (orientation: landscape)"))
    return table;
  if (table !== "pair" && fits("(min-width: 44rem) and (min-height: 56rem)")) return "tablet";
  return fits("(min-width: 520px) and (max-height: 30rem) and (orientation: landscape)")
    ? "sideways"
    : "column";
}

/** Only the view scrolls, so that nobody who is reading a panel is pulled away from it. */
function showLastRoll(view: Element): void {
  const rolls = [...view.querySelectorAll(".stage svg.die")].map((die) => die.closest(".dice"));
  // Each part matters more than the one before it: the player's own roll more than the computer's answer.
  const own = rolls.filter((dice) => !dice?.closest(".later")).at(-1);
  for (const part of [own?.closest(".stage"), rolls.at(-1), own, view.querySelector(".ways-in .code")]) {
    const [box, frame] = [part?.getBoundingClientRect(), view.getBoundingClientRect()];
    if (box) view.scrollTop += Math.min(box.top - frame.top, Math.max(0, box.bottom - frame.bottom));
  }
}

export function useLayout(game: Game): RefObject<HTMLDivElement> {
  const view = useRef<HTMLDivElement>(null);
  const { question, renaming } = game.match;
  const { centre, phase, round, message } = game.screen;
  const trouble = message?.kind === "trouble" && JSON.stringify(message.text);
  useLayoutEffect(() => {
    const apply = () => void document.documentElement.setAttribute("data-layout", layoutOf(game));
    apply();
    addEventListener("resize", apply);
    return () => removeEventListener("resize", apply);
  });
  useLayoutEffect(() => view.current?.scrollTo(0, 0), [centre]);
  useLayoutEffect(() => {
    // It reports once as it starts, and then whenever the bar or the screen changes the view's size.
    const observer = new ResizeObserver(([entry]) => entry && showLastRoll(entry.target));
    if (view.current) observer.observe(view.current);
    return () => observer.disconnect();
  }, [centre, round?.number, round?.rolls.length]);
  useEffect(() => void (question && focusPrompt()), [question]);
  useEffect(() => {
    if (!trouble && document.activeElement?.closest(".below")) return;
    scrollTo(0, 0);
    // With large text the bar can reach beyond the screen. In a frame, scrolling to it would move the site.
    for (const part of IS_FRAMED ? [] : [".controls", trouble ? ".notice" : ".prompt"])
      document.querySelector(part)?.scrollIntoView({ block: "nearest" });
  }, [centre, phase, question, renaming?.player, trouble]);
  return view;
}
