/** The key code of an Enter that only confirms Chinese or Japanese input, where Safari says it is not composing. */
const CONFIRMS_INPUT = 229;

/**
 * Enter goes on to the next text field, and from the last one presses the main button. This stands in for a
 * form, which a sandboxed frame would not submit.
 */
export function goOnAtEnter(event: KeyboardEvent): void {
  if (event.key !== "Enter" || event.isComposing || event.keyCode === CONFIRMS_INPUT) return;
  event.preventDefault();
  const fields = [...document.querySelectorAll<HTMLElement>("main input[type=text]")];
  const next = fields[fields.indexOf(event.currentTarget as HTMLElement) + 1];
  const [button, another] = document.querySelectorAll<HTMLElement>(".controls .primary");
  // Between two guesses, the player chooses.
  if (next || another) (next ?? button)?.focus();
  else button?.click();
}
