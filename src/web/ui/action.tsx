import { type ComponentChildren, createContext, type JSX } from "preact";
import { useContext, useState } from "preact/hooks";

/** As long as a double click can take, and about as long as the dice tumble. */
const PAUSE_MS = 500;

interface Pause {
  isPaused: boolean;
  begin(): void;
}

export const PauseContext = createContext<Pause>({ isPaused: false, begin() {} });

/** A reply can beat the second half of a double click, which would then press whatever comes next. */
export function usePause(isBusy: boolean): Pause {
  const [isPaused, setPaused] = useState(false);
  function begin(): void {
    setPaused(true);
    setTimeout(() => setPaused(false), PAUSE_MS);
  }
  return { isPaused: isPaused || isBusy, begin };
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
