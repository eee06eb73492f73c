import type { ComponentChildren, JSX } from "preact";
import { changeText } from "../match/screen/text";

/** A player's gain or loss. */
export function Change({ points, children }: { points: number; children?: ComponentChildren }): JSX.Element {
  const direction = points === 0 ? "" : points > 0 ? "gain" : "loss";
  return (
    <span class={`change ${direction}`}>
      {children}
      {children && " "}
      <b>{changeText(points)}</b>
    </span>
  );
}
