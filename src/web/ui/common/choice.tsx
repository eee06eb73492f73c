import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

interface Props<Option> {
  legend: string;
  options: Option[];
  chosen: Option;
  label(option: Option): string;
  onChoose(option: Option): void;
  /** For a form that replaces the button that opened it. */
  takesFocus?: boolean;
}

export function Choice<Option>(props: Props<Option>): JSX.Element {
  const { legend, options, chosen, label, onChoose, takesFocus } = props;
  const group = useRef<HTMLFieldSetElement>(null);
  // At once, since a later effect would take the focus from a field that a quick hand has reached by then.
  useLayoutEffect(
    () => void (takesFocus && group.current?.querySelector<HTMLElement>(":checked")?.focus()),
    [],
  );
  return (
    <fieldset class="modes" ref={group}>
      <legend>{legend}</legend>
      {options.map((option) => (
        <label key={label(option)}>
          <input type="radio" name={legend} checked={option === chosen} onChange={() => onChoose(option)} />
          {label(option)}
        </label>
      ))}
    </fieldset>
  );
}
