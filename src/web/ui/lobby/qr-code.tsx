import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useGuestAddress } from "./guest-address";

/** The quiet margin that scanners need, in modules. */
const BORDER = 3;

/** Its library is loaded only now. Without it the space stays blank, and the link is still there to copy. */
export function QrCode({ link }: { link: string }): JSX.Element {
  const text = useGuestAddress(link).url.href;
  const [rows, setRows] = useState<boolean[][]>([]);
  useEffect(() => {
    import("./qr-library").then(
      ({ encode }) => setRows(encode(text, { border: BORDER }).data),
      () => {},
    );
  }, [text]);
  const path = rows
    .flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : "")))
    .join("");
  return (
    <svg
      class="qr"
      viewBox={`0 0 ${rows.length} ${rows.length}`}
      role="img"
      aria-label="A QR code of the link"
    >
      <path d={path} />
    </svg>
  );
}
