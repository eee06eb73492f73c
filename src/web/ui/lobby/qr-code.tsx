import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { useGuestAddress } from "./guest-address";

/** The quiet margin that scanners need, in modules. */
const BORDER = 3;

/** Its library is loaded only now. Without it the space stays blank, and the link is still there to copy. */
export function QrCode({ link }: { link: string }): JSX.Element {
  const text = useGuestAddress(link).url.href;
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    import("./qr-library").then(
      ({ encode }) => canvas.current && draw(canvas.current, encode(text, { border: BORDER }).data),
      () => {},
    );
  }, [text]);
  return <canvas class="qr" ref={canvas} role="img" aria-label="A QR code of the link" />;
}

/** On a canvas, because a browser that darkens pages by force would make an SVG black on black. */
function draw(canvas: HTMLCanvasElement, rows: boolean[][]): void {
  canvas.width = rows.length;
  canvas.height = rows.length;
  const context = canvas.getContext("2d");
  if (!context) return;
  for (const [y, row] of rows.entries()) {
    for (const [x, isDark] of row.entries()) {
      context.fillStyle = isDark ? "#000" : "#fff";
      context.fillRect(x, y, 1, 1);
    }
  }
}
