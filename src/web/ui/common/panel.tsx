import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";

interface Props {
  title: ComponentChildren;
  class?: string;
  /** Keeps what was typed into it while it is closed. */
  keepsContent?: boolean;
  children: ComponentChildren;
}

/** Draws its content only while open, so that a closed panel fetches and costs nothing. */
export function Panel({ title, class: className = "", keepsContent = false, children }: Props): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  return (
    <details
      class={`panel ${className}`}
      onToggle={(event) => setOpen(keepsContent || event.currentTarget.open)}
    >
      <summary>{title}</summary>
      {isOpen && <div class="panel-body stack">{children}</div>}
    </details>
  );
}
