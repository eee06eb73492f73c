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
function scrollView(view: Element): void {
  const rolls = [...view.querySelectorAll(".stage svg.die")].map((die) => die.closest(".dice"));
  // Each part matters more than the one before it: the player's own roll more than the computer's answer.
  const own = rolls.filter((dice) => !dice?.closest(".later")).at(-1);
  const others = [".ways-in .code", ".setup :focus"].map((selector) => view.querySelector(selector));
  for (const part of [own?.closest(".stage"), rolls.at(-1), own, ...others]) {
    const [box, frame] = [part?.getBoundingClientRect(), view.getBoundingClientRect()];
    if (box) view.scrollTop += Math.min(box.top - frame.top, Math.max(0, box.bottom - frame.bottom));
  }
}

/** With large text the bar can reach beyond the screen. The focus goes along, unless it is in a field. */
function scrollPage(subject: HTMLElement | null): void {
  scrollTo(0, 0);
  for (const part of [document.querySelector(".controls"), subject, document.querySelector("input:focus")])
    part?.scrollIntoView({ block: "nearest" });
  if ((document.activeElement?.getBoundingClientRect().bottom ?? 0) < 0) subject?.focus();
}

export function useLayout(game: Game): RefObject<HTMLDivElement> {
  const view = useRef<HTMLDivElement>(null);
  const { question, renaming, outgoing } = game.match;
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
    const observer = new ResizeObserver(([entry]) => entry && scrollView(entry.target));
    if (view.current) observer.observe(view.current);
    return () => observer.disconnect();
  }, [centre, round?.number, round?.rolls.length]);
  useEffect(() => void (question && focusPrompt()), [question]);
  useEffect(() => {
    // In a frame, scrolling moves the site, so it is done only for a press that has failed.
    const mayScroll = !IS_FRAMED || (trouble && outgoing && document.hasFocus());
    if (mayScroll && (trouble || !document.activeElement?.closest(".below")))
      scrollPage(document.querySelector(trouble ? ".notice" : ".prompt"));
  }, [centre, phase, question, renaming?.player, trouble]);
  return view;
}
