import type { ComponentChildren, JSX } from "preact";

/** With a true minus sign. */
export function numberText(number: number): string {
  return number < 0 ? `−${-number}` : `${number}`;
}

export function changeText(points: number): string {
  return points >= 0 ? `+${points}` : numberText(points);
}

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
