// A table's code: short enough to read out, and with no vowels, so that it spells no word (RFC 8628).

const LETTERS = "BCDFGHJKLMNPQRSTVWXZ";
const LENGTH = 8;
const BARE_CODE = new RegExp(`^[${LETTERS}]{${LENGTH}}$`);
/** A code stays on a projector all lesson. One that was issued with these letters still works. */
const RUDE = /KKK|XXX|FCK|FKN|WTF|NGR|NGG|FGT|CNT|SHT|DCK|PRN/;

/** The code in its written form, such as KMPT-XRWB, or null. Case, spaces and punctuation do not count. */
export function readCode(text: string): string | null {
  // Some keyboards type full-width letters.
  const bare = text
    .replace(/[^\p{L}\p{N}]/gu, "")
    .normalize("NFKC")
    .toUpperCase();
  return BARE_CODE.test(bare) ? written(bare) : null;
}

/** Draws a code from random hex. With 128 bits or more, no code is measurably likelier than another. */
export function drawCode(randomHex: () => string): string {
  const digits = BigInt(`0x${randomHex()}`).toString(LETTERS.length).padStart(LENGTH, "0").slice(-LENGTH);
  const bare = [...digits].map((digit) => LETTERS[Number.parseInt(digit, LETTERS.length)]).join("");
  return RUDE.test(bare) ? drawCode(randomHex) : written(bare);
}

function written(bare: string): string {
  return `${bare.slice(0, LENGTH / 2)}-${bare.slice(LENGTH / 2)}`;
}
