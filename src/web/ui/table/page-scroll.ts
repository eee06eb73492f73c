// Brings a new question, result or notice onto the screen.

import { useEffect } from "preact/hooks";
import type { Game } from "../../client/driver";
import { IS_FRAMED } from "../common/outside-link";
import { focusPrompt } from "./focus";

/** With large text the bar can reach beyond the screen. The focus goes along, unless it is in a field. */
function scrollPage(subject: HTMLElement | null): void {
  scrollTo(0, 0);
  for (const part of [document.querySelector(".controls"), subject, document.querySelector("input:focus")])
    part?.scrollIntoView({ block: "nearest" });
  if ((document.activeElement?.getBoundingClientRect().bottom ?? 0) < 0) subject?.focus();
}

export function usePageScroll({ match, screen }: Game): void {
  const { question, renaming, outgoing } = match;
  const { centre, phase, message } = screen;
  const trouble = message?.kind === "trouble" && JSON.stringify(message.text);
  useEffect(() => void (question && focusPrompt()), [question]);
  useEffect(() => {
    // In a frame, scrolling moves the site, so it is done only for a press that has failed.
    const mayScroll = !IS_FRAMED || (trouble && outgoing && document.hasFocus());
    if (mayScroll && (trouble || !document.activeElement?.closest(".below")))
      scrollPage(document.querySelector(trouble ? ".notice" : ".prompt"));
  }, [centre, phase, question, renaming?.player, trouble]);
}
