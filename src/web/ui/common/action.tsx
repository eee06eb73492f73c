import { type ComponentChildren, createContext, type JSX } from "preact";
import { useContext, useEffect, useState } from "preact/hooks";

/** Longer than the two halves of a double click are apart, and shorter than two presses that are meant. */
const PAUSE_MS = 280;

const PauseContext = createContext({ isPaused: false, begin() {} });

/** A reply can beat the second half of a double click, which would then press whatever comes next. */
export function DoubleClickGuard({ children }: { children: ComponentChildren }): JSX.Element {
  const [isPaused, setPaused] = useState(false);
  function begin(): void {
    setPaused(true);
    setTimeout(() => setPaused(false), PAUSE_MS);
  }
  return <PauseContext.Provider value={{ isPaused, begin }}>{children}</PauseContext.Provider>;
}

/** False for its first `ms` on the page. */
export function useHasLasted(ms: number): boolean {
  const [hasLasted, setLasted] = useState(ms === 0);
  useEffect(() => {
    const timer = setTimeout(() => setLasted(true), ms);
    return () => clearTimeout(timer);
  }, [ms]);
  return hasLasted;
}

interface Props {
  onPress(): void;
  isQuiet?: boolean;
  isOff?: boolean;
  children: ComponentChildren;
}

/** Never `disabled`, which would drop the keyboard's focus on every move. */
export function Action({ onPress, isQuiet, isOff, children }: Props): JSX.Element {
  const { isPaused, begin } = useContext(PauseContext);
  const isLocked = Boolean(isOff) || isPaused;
  function press(): void {
    if (isLocked) return;
    begin();
    onPress();
  }
  return (
    <button
      type="button"
      class={`${isQuiet ? "quiet" : "primary"} ${isOff ? "off" : ""}`}
      aria-disabled={isLocked}
      onClick={press}
    >
      {children}
    </button>
  );
}
