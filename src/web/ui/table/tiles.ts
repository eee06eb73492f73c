/** How wide.css lays out this many names on a projector: the fewer, the larger. */
export function tileGrid(count: number): Record<string, number> {
  const columns = count <= 14 ? 2 : count <= 27 ? 3 : 4;
  return { "--columns": columns, "--rows": Math.max(5, Math.ceil(count / columns)) };
}

/** A longer name is set smaller, so that two lines of it fit its tile. */
export function lengthClass({ length }: string): string {
  return length > 20 ? "long longest" : length > 8 ? "long" : "";
}
