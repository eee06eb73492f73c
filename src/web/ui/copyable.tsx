import type { ComponentChildren, JSX } from "preact";
import { useRef, useState } from "preact/hooks";

interface Props {
  text: string;
  copyLabel: string;
  isPrimary?: boolean;
  children?: ComponentChildren;
}

/** Text to take away. A frame may refuse the clipboard, so it can always be selected as well. */
export function Copyable({ text, copyLabel, isPrimary, children }: Props): JSX.Element {
  const code = useRef<HTMLElement>(null);
  const [outcome, setOutcome] = useState({ text: "", message: "" });

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      setOutcome({ text, message: "Copied." });
    } catch {
      if (code.current) getSelection()?.selectAllChildren(code.current);
      setOutcome({ text, message: "Selected. Copy it from here." });
    }
  }

  return (
    <div class="copyable">
      <code ref={code}>{text}</code>
      <div class="row">
        <button type="button" class={isPrimary ? "primary" : ""} onClick={copy}>
          {copyLabel}
        </button>
        {children}
      </div>
      <p class="copied" aria-live="polite">
        {outcome.text === text && outcome.message}
      </p>
    </div>
  );
}
