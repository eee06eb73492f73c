// The one button. For a moment after it appears or changes its meaning, it ignores presses: they were aimed
// at whatever was there before.

import type { ComponentChildren, JSX } from "preact";
import { useEffect, useState } from "preact/hooks";

/** Longer than the gap in a slow double tap. */
export const GUARD_MS = 600;

/** A page that has just loaded has had nothing else under the finger. */
let hasDrawn = false;

export function guardNewButtons(): void {
  hasDrawn = true;
}

interface Props {
  onPress(): void;
  isOff?: boolean;
  /** Changes whenever a press would do something else. */
  meaning?: string;
  class?: string;
  "aria-label"?: string;
  children: ComponentChildren;
}

/** Never `disabled`, which would drop the keyboard's focus on every move. */
export function Action({ onPress, isOff, meaning = "", ...rest }: Props): JSX.Element {
  const [settled, setSettled] = useState(hasDrawn ? null : meaning);
  useEffect(() => {
    if (settled === meaning) return;
    setSettled(null);
    const timer = setTimeout(() => setSettled(meaning), GUARD_MS);
    return () => clearTimeout(timer);
  }, [meaning]);
  const isIgnoring = Boolean(isOff) || settled !== meaning;
  return (
    <button type="button" {...rest} aria-disabled={isIgnoring} onClick={() => isIgnoring || onPress()} />
  );
}
