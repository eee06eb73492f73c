import type { JSX } from "preact";
import { useGuestAddress } from "./guest-address";
import { QrCode } from "./qr-code";

export function WaysIn({ code, link }: { code?: string | null; link: string }): JSX.Element {
  return (
    <div class="ways-in stack">
      {code && <Code code={code} />}
      <QrCode link={link} />
    </div>
  );
}

/** A table's code, and where to type it. */
export function Code({ code }: { code: string }): JSX.Element {
  const { url, obstacle } = useGuestAddress("/");
  return (
    <>
      <p class="code" translate={false}>
        {code}
      </p>
      {obstacle === null && <p class="address">Join at {url.host}</p>}
      {obstacle === "offline" && (
        <p class="address local">This computer is on no network. Connect it, so that others can join.</p>
      )}
      {obstacle === "loopback" && (
        <p class="address local">
          This address works only on this computer. For others, start the server with{" "}
          <kbd>--host 0.0.0.0</kbd>.
        </p>
      )}
    </>
  );
}
