import { Fragment, type JSX } from "preact";

/** Kept apart from the text around it, in direction and in translation. */
export function Name({ of }: { of: string | null | undefined }): JSX.Element {
  return <bdi translate={false}>{of}</bdi>;
}

/** The players in some seats, as part of a sentence. Too many for one are counted. */
export function Names({ names, seats }: { names: string[]; seats: number[] }): JSX.Element {
  if (seats.length > 3) return <>{seats.length} players</>;
  return (
    <>
      {seats.map((seat, index) => (
        <Fragment key={seat}>
          {index > 0 && (index < seats.length - 1 ? ", " : " and ")}
          <Name of={names[seat]} />
        </Fragment>
      ))}
    </>
  );
}
