import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";

interface Props {
  title: ComponentChildren;
  class?: string;
  children: ComponentChildren;
}

/** Draws its content only while open, so that a closed panel fetches and costs nothing. */
export function Panel({ title, class: className = "", children }: Props): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  return (
    <details class={`panel ${className}`} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{title}</summary>
      {isOpen && <div class="panel-body">{children}</div>}
    </details>
  );
}
