import type { JSX } from "preact";

/** The cells of a 3 by 3 grid that each face fills. */
const PIPS = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

/** With no `face`, the outline of a die that has yet to be rolled. */
export function Die({ face }: { face?: number }): JSX.Element {
  if (!face) return <span class="die unrolled" />;
  return (
    <svg class={`die face-${face}`} viewBox="0 0 100 100" role="img" aria-label={`${face}`}>
      {PIPS[face]?.map((cell) => (
        <circle
          key={cell}
          cx={27 + (cell % 3) * 23}
          cy={27 + Math.floor(cell / 3) * 23}
          r={face === 1 ? 13 : 9}
        />
      ))}
    </svg>
  );
}

export function Dice({ faces }: { faces: (number | undefined)[] }): JSX.Element {
  return (
    <span class="dice">
      {faces.map((face, place) => (
        <Die key={place} face={face} />
      ))}
    </span>
  );
}
