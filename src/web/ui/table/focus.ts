// Keeps a keyboard's place in the game.

import { useEffect } from "preact/hooks";
import { IS_FRAMED } from "../common/outside-link";

/** On the first screen the prompt is only for screen readers, so the main button takes its place. A dead end has neither. */
export function focusPrompt(options?: FocusOptions): void {
  document.querySelector<HTMLElement>(".prompt:not(.unseen), .controls button, .dead-end h1")?.focus(options);
}

/** When the focused control leaves the page, the focus goes to its panel's title, or else to the prompt. */
export function useFocusKeeper(): void {
  useEffect(() => {
    let last: { control: Element | null; title?: HTMLElement | null } = { control: null };
    function remember(): void {
      const control = document.activeElement;
      last = { control, title: control?.closest("details")?.querySelector("summary") };
    }
    const observer = new MutationObserver(() => {
      const isDropped = last.control?.isConnected === false && document.activeElement === document.body;
      // Without the focus, this is another tab or an embed that nobody is using.
      if (!isDropped || !document.hasFocus()) return;
      // In a frame, scrolling would move a site whose reader has pressed nothing.
      if (last.title?.isConnected) last.title.focus({ preventScroll: IS_FRAMED });
      else focusPrompt({ preventScroll: IS_FRAMED });
    });
    addEventListener("focusin", remember);
    observer.observe(document.body, { childList: true, subtree: true });
    return () => {
      removeEventListener("focusin", remember);
      observer.disconnect();
    };
  }, []);
}
