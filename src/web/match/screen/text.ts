/** A sentence in which players' names stay separate, so that they are never translated or reordered. */
export type Text = (string | { name: string })[];

/** A template tag: text`${nameList(names, seats)} won.` */
export function text(strings: TemplateStringsArray, ...values: (Text | string | number)[]): Text {
  return strings.flatMap((part, index) => {
    const value = values[index] ?? "";
    return [part, ...(Array.isArray(value) ? value : [`${value}`])].filter(Boolean);
  });
}

/** The players in some seats. More than three are counted. */
export function nameList(names: string[], seats: number[]): Text {
  if (seats.length > 3) return [`${seats.length} players`];
  return seats.flatMap((seat, index) => {
    const name = { name: names[seat] ?? "" };
    return index === 0 ? [name] : [index < seats.length - 1 ? ", " : " and ", name];
  });
}

/** With a true minus sign. */
export function numberText(number: number): string {
  return number < 0 ? `−${-number}` : `${number}`;
}

export function changeText(points: number): string {
  return points >= 0 ? `+${points}` : numberText(points);
}
