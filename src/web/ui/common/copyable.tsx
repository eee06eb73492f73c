import type { ComponentChildren, JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { Action } from "./action";

interface Props {
  text: string;
  copyLabel: string;
  /** Also offers the system's share sheet, with this title. */
  shareTitle?: string;
  children?: ComponentChildren;
}

/** Text to take away. A frame may refuse the clipboard and the share sheet, so it can always be selected as well. */
export function Copyable({ text, copyLabel, shareTitle, children }: Props): JSX.Element {
  const code = useRef<HTMLElement>(null);
  const [outcome, setOutcome] = useState({ text: "", message: "" });

  async function copy(preface = ""): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
    } catch {
      // Plain HTTP has no clipboard API, and a frame may be refused it. The older command copies what is selected.
      if (code.current) getSelection()?.selectAllChildren(code.current);
      if (!document.execCommand("copy"))
        return setOutcome({ text, message: `${preface}Selected. Copy it from here.` });
    }
    setOutcome({ text, message: `${preface}Copied.` });
  }

  function share(): void {
    // Closing the sheet is no failure.
    navigator
      .share({ title: shareTitle, url: text })
      .catch(({ name }: Error) =>
        name === "AbortError" ? undefined : copy("Sharing is not allowed here. "),
      );
  }

  return (
    <div class="copyable">
      <code class="card" ref={code} translate={false}>
        {text}
      </code>
      <div class="row">
        <Action onPress={() => copy()}>{copyLabel}</Action>
        {shareTitle && "share" in navigator && <Action onPress={share}>Share</Action>}
        {children}
      </div>
      <p class="copied" aria-live="polite">
        {outcome.text === text && outcome.message}
      </p>
    </div>
  );
}
