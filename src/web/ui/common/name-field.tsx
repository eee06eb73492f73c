import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { nameProblem } from "../../match/setup";
import { useEnterKey } from "./enter-key";

interface Props {
  label: string;
  value: string;
  placeholder?: string;
  onInput(name: string): void;
  takesFocus?: boolean;
  isLocked?: boolean;
}

export function NameField(props: Props): JSX.Element {
  const { label, value, placeholder = "Optional", onInput, takesFocus, isLocked } = props;
  const input = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    if (!takesFocus) return;
    input.current?.focus();
    input.current?.select();
  }, []);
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
        readOnly={isLocked}
        value={value}
        onInput={(event) => onInput(event.currentTarget.value)}
        onKeyDown={useEnterKey()}
      />
    </label>
  );
}
