// The part of the screen above the bar. Where it is too short it scrolls, and shows that it has more.

import type { ComponentChildren, JSX } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { useGame } from "../game-context";

/** Less than this is only a margin. */
const NOTICEABLE_PX = 8;

export function View({ children }: { children: ComponentChildren }): JSX.Element {
  const { match, screen } = useGame();
  const view = useRef<HTMLDivElement>(null);
  // The view follows the dice until its reader scrolls it, and again from their next move.
  const following = useRef({ isOn: true, top: 0 }).current;
  const ownMove = match.outgoing?.request.type === "move" && match.outgoing.request;

  function follow(): void {
    if (!view.current) return;
    if (following.isOn) {
      scrollToSubject(view.current, screen.phase === "ended");
      following.top = view.current.scrollTop;
    }
    markHiddenParts(view.current);
  }

  function onScroll({ currentTarget: scrolled }: JSX.TargetedEvent<HTMLElement>): void {
    // The browser also scrolls a view whose content has become shorter.
    const expectedTop = Math.min(following.top, scrolled.scrollHeight - scrolled.clientHeight);
    if (Math.abs(scrolled.scrollTop - expectedTop) > 1) following.isOn = false;
    markHiddenParts(scrolled);
  }

  useLayoutEffect(() => {
    if (ownMove) following.isOn = true;
  }, [ownMove]);
  useLayoutEffect(() => {
    following.isOn = true;
  }, [screen.centre]);
  useLayoutEffect(() => {
    // It reports once after each drawing, and then whenever the screen changes the view's size.
    const observer = new ResizeObserver(follow);
    if (view.current) observer.observe(view.current);
    return () => observer.disconnect();
  });
  useEffect(() => {
    const onKey = (event: KeyboardEvent) => view.current && scrollByKey(view.current, event);
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, []);

  return (
    <div class="view" ref={view} onScroll={onScroll}>
      {children}
    </div>
  );
}

/** Scrolls no further than the code or the last person's roll needs, so that the scores stay if they can. */
function scrollToSubject(view: HTMLElement, hasEnded: boolean): void {
  // Each die tumbles, so it is the box around them that is measured. After the end, the scores matter more.
  const dice = hasEnded ? [] : [...view.querySelectorAll(".stage svg.die")];
  const roll = dice
    .filter((die) => !die.closest(".later"))
    .at(-1)
    ?.closest(".dice");
  const subject = roll ?? view.querySelector(".ways-in .code, .setup :focus");
  // A form stays where it is, so that a field does not move as it is filled in.
  if (!subject?.closest(".setup")) view.scrollTop = 0;
  if (!subject) return;
  const box = subject.getBoundingClientRect();
  const frame = view.getBoundingClientRect();
  view.scrollTop += Math.min(box.top - frame.top, Math.max(0, box.bottom + NOTICEABLE_PX - frame.bottom));
}

function hiddenBelow(view: HTMLElement): number {
  return view.scrollHeight - view.clientHeight - view.scrollTop;
}

function markHiddenParts(view: HTMLElement): void {
  view.toggleAttribute("data-more-above", view.scrollTop > NOTICEABLE_PX);
  view.toggleAttribute("data-more-below", hiddenBelow(view) > NOTICEABLE_PX);
}

/** The focus is usually in the bar, from where these keys would scroll only the page around the view. */
function scrollByKey(view: HTMLElement, event: KeyboardEvent): void {
  if (document.activeElement?.matches(".view *, input")) return;
  const page = view.clientHeight * 0.8;
  if (event.key === "Home") view.scrollTop = 0;
  if (event.key === "PageUp" && scrollY === 0) view.scrollTop -= page;
  if (event.key === "PageDown" && scrollY === 0 && hiddenBelow(view) > NOTICEABLE_PX) {
    view.scrollTop += page;
    event.preventDefault();
  }
}
