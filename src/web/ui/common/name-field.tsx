import type { JSX } from "preact";
import { faultInName, tidyName } from "../../../session/names";

/** The key code of an Enter that only confirms Chinese or Japanese input, where Safari says it is not composing. */
const CONFIRMS_INPUT = 229;

/** Undefined for the default name. */
export function typedName(typed = ""): string | undefined {
  return tidyName(typed) || undefined;
}

/** What is wrong with a typed name, as a sentence, or null. */
export function nameProblem(typed?: string): string | null {
  const name = typedName(typed);
  const fault = name && faultInName(name);
  return fault ? `A name must ${fault}.` : null;
}

interface Props {
  label: string;
  value: string;
  placeholder?: string;
  onInput(name: string): void;
  onEnter?(): void;
}

/** In no form, because a sandboxed frame does not submit one. */
export function NameField({ label, value, placeholder = "Optional", onInput, onEnter }: Props): JSX.Element {
  function onKeyDown({ key, isComposing, keyCode }: KeyboardEvent): void {
    if (key === "Enter" && !isComposing && keyCode !== CONFIRMS_INPUT) onEnter?.();
  }
  return (
    <label class="field">
      {label}
      <input
        type="text"
        dir="auto"
        placeholder={placeholder}
        autocomplete="nickname"
        aria-invalid={nameProblem(value) !== null}
        value={value}
        onInput={(event) => onInput(event.currentTarget.value)}
        onKeyDown={onKeyDown}
      />
    </label>
  );
}

export function Problem({ text }: { text: string | null }): JSX.Element | null {
  return text ? (
    <p class="notice" role="alert">
      {text}
    </p>
  ) : null;
}
