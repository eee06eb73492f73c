import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { nameProblem } from "../../match/setup";

/** The key code of an Enter that only confirms Chinese or Japanese input, where Safari says it is not composing. */
const CONFIRMS_INPUT = 229;

interface Props {
  label: string;
  value: string;
  placeholder?: string;
  onInput(name: string): void;
  onEnter?(): void;
  takesFocus?: boolean;
}

/** It is not inside a form, because a sandboxed frame does not submit one. */
export function NameField({
  label,
  value,
  placeholder = "Optional",
  onInput,
  onEnter,
  takesFocus,
}: Props): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  useEffect(() => {
    if (!takesFocus) return;
    input.current?.focus();
    input.current?.select();
  }, []);
  function onKeyDown({ key, isComposing, keyCode }: KeyboardEvent): void {
    if (key === "Enter" && !isComposing && keyCode !== CONFIRMS_INPUT) onEnter?.();
  }
  return (
    <label class="field">
      {label}
      <input
        ref={input}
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
