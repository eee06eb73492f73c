import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Copyable } from "./copyable";

export const IS_FRAMED = self !== top;

/** A link to a download or another page. A sandboxed frame may block both without telling us. */
export function OutsideLink({ href, children }: { href: string; children: string }): JSX.Element {
  const [isPressed, setPressed] = useState(false);
  return (
    <div>
      <a
        href={href}
        target={IS_FRAMED ? "_blank" : undefined}
        rel="noreferrer"
        onClick={() => setPressed(true)}
      >
        {children}
      </a>
      {isPressed && IS_FRAMED && (
        <div role="status">
          <p class="key">If nothing happened, this site blocks it. Open this address in a new tab.</p>
          <Copyable text={new URL(href, location.href).href} copyLabel="Copy the address" />
        </div>
      )}
    </div>
  );
}
