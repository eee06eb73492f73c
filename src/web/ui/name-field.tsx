import type { JSX } from "preact";

interface Props {
  label: string;
  value: string;
  onInput(name: string): void;
  onEnter?(): void;
}

/** In no form, because a sandboxed frame does not submit one. */
export function NameField({ label, value, onInput, onEnter }: Props): JSX.Element {
  return (
    <label class="field">
      {label}
      <input
        type="text"
        dir="auto"
        placeholder="Optional"
        autocomplete="nickname"
        value={value}
        onInput={(event) => onInput(event.currentTarget.value)}
        onKeyDown={(event) => event.key === "Enter" && !event.isComposing && onEnter?.()}
      />
    </label>
  );
}
