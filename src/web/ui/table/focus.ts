import type { RefObject } from "preact";
import { useEffect, useRef } from "preact/hooks";

let lastFocused: Element | null = null;
addEventListener("focusin", () => {
  lastFocused = document.activeElement;
});

/** Whenever the focused control leaves the page, the prompt takes the focus, so a keyboard never starts over. */
export function useFocusKeeper(): { prompt: RefObject<HTMLParagraphElement>; focusPrompt(): void } {
  const prompt = useRef<HTMLParagraphElement>(null);
  const focusPrompt = () => prompt.current?.focus({ preventScroll: true });
  useEffect(() => {
    const isDropped = lastFocused?.isConnected === false && document.activeElement === document.body;
    if (isDropped && document.hasFocus()) focusPrompt();
  });
  return { prompt, focusPrompt };
}
