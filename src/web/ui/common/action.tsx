import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";

/** Longer than the gap in a double click, and shorter than the gap between two presses that are meant. */
export const DOUBLE_CLICK_MS = 280;

/** A reply can come before the second half of a double click, which would then press whatever is next. */
export function useDoubleClickPause(): { isPaused: boolean; pause(): void } {
  const [isPaused, setPaused] = useState(false);
  function pause(): void {
    setPaused(true);
    setTimeout(() => setPaused(false), DOUBLE_CLICK_MS);
  }
  return { isPaused, pause };
}

interface Props extends ReturnType<typeof useDoubleClickPause> {
  onPress(): void;
  isQuiet?: boolean;
  isOff?: boolean;
  children: ComponentChildren;
}

/** Never `disabled`, which would drop the keyboard's focus on every move. */
export function Action({ onPress, isQuiet, isOff, isPaused, pause, children }: Props): JSX.Element {
  function press(): void {
    if (isOff || isPaused) return;
    pause();
    onPress();
  }
  const classes = `${isQuiet ? "quiet" : "primary"} ${isOff ? "off" : ""}`;
  return (
    <button type="button" class={classes} aria-disabled={isOff || isPaused} onClick={press}>
      {children}
    </button>
  );
}
