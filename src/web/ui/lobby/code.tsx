import type { JSX } from "preact";
import { useGuestAddress } from "./guest-address";

/** A table's code, and where to type it. */
export function Code({ code }: { code: string }): JSX.Element {
  const { url, isLocal } = useGuestAddress("/");
  return (
    <>
      <p class="code" translate={false}>
        {code}
      </p>
      {isLocal ? (
        <p class="address local">
          This address works only on this computer. For others, start the server with{" "}
          <kbd>--host 0.0.0.0</kbd>.
        </p>
      ) : (
        <p class="address">Join at {url.host}</p>
      )}
    </>
  );
}
