// What a reader can see of a page.

/** Whether each of them is on the screen as it lies, with nothing over it. */
export function areInSight(page, selector) {
  return page.locator(selector).evaluateAll((parts) =>
    parts.map((part) => {
      const { x, top, bottom, width } = part.getBoundingClientRect();
      // A score lets presses through to its row.
      const owner = part.closest("li") ?? part;
      return [top + 4, bottom - 4].every((y) => owner.contains(document.elementFromPoint(x + width / 2, y)));
    }),
  );
}

export async function enlargeText(page) {
  const devTools = await page.context().newCDPSession(page);
  await devTools.send("Page.setFontSizes", { fontSizes: { standard: 32 } });
}

/** Waits until the page has been drawn as it now is. */
export const drawn = (page) =>
  page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))));
