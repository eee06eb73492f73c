import type { JSX } from "preact";

/** A table's code, and where to type it. */
export function Code({ code }: { code: string }): JSX.Element {
  return (
    <>
      <p class="code" translate={false}>
        {code}
      </p>
      <p class="address">Join at {location.host}</p>
    </>
  );
}
