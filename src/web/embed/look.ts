// Applies a site's colours to an embed.

import type { Look } from "./messages";

const warned = new Set<string>();

export function setLook({ theme, accent, felt }: Look): void {
  const { dataset, style } = document.documentElement;
  dataset.theme = theme?.trim().toLowerCase() ?? "";
  for (const [name, value] of Object.entries({ accent, felt })) {
    const colour = readColour(name, value);
    document.documentElement.classList.toggle(`own-${name}`, colour !== null);
    if (!colour) continue;
    const channels = [0, 2, 4].map((start) => Number.parseInt(colour.slice(start, start + 2), 16));
    const isLight = isLightColour(channels);
    style.setProperty(`--own-${name}`, `#${colour}`);
    style.setProperty(`--on-own-${name}`, isLight ? "#000" : "#fff");
    // Shades are darker under white text and lighter under black, so they only add contrast.
    style.setProperty(
      `--own-${name}-shade`,
      `rgb(${channels.map((value) => Math.round(value * 0.78) + (isLight ? 56 : 0))})`,
    );
  }
}

function readColour(name: string, value: string | null | undefined): string | null {
  if (!value) return null;
  const digits = value.trim().match(/^#?([0-9a-f]{6})$/i)?.[1] ?? null;
  const warning = `Dicecup: ${name}="${value}" is ignored. Give six hex digits, such as 17563f.`;
  if (!digits && !warned.has(warning)) console.warn(warning);
  warned.add(warning);
  return digits;
}

/** At this luminance black and white contrast alike, at 4.58 to 1, so the better of them is always readable. */
function isLightColour(channels: number[]): boolean {
  const [red = 0, green = 0, blue = 0] = channels.map((value) => {
    const channel = value / 255;
    return channel <= 0.04045 ? channel / 12.92 : ((channel + 0.055) / 1.055) ** 2.4;
  });
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue > 0.179;
}
