import type { JSX } from "preact";
import { namesOf, type Standing } from "./standing";

/** The players in some seats, as part of a sentence. */
export function Names({ standing, seats }: { standing: Standing; seats: number[] }): JSX.Element {
  const names = namesOf(standing);
  return (
    <>
      {seats.map((seat, index) => (
        <span key={seat}>
          {index > 0 && " and "}
          <bdi>{names[seat]}</bdi>
        </span>
      ))}
    </>
  );
}
