import { useGame } from "../game-context";

/** The key code of an Enter that only confirms Chinese or Japanese input, where Safari says it is not composing. */
const CONFIRMS_INPUT = 229;

/**
 * Enter goes on to the next text field, and from the last one does what the main button does. This stands in
 * for a form, which a sandboxed frame would not submit.
 */
export function useEnterKey(): (event: KeyboardEvent) => void {
  const { screen, dispatch } = useGame();
  return (event) => {
    if (event.key !== "Enter" || event.isComposing || event.keyCode === CONFIRMS_INPUT) return;
    event.preventDefault();
    const fields = [...document.querySelectorAll<HTMLElement>("main input[type=text]")];
    const next = fields[fields.indexOf(event.currentTarget as HTMLElement) + 1];
    const [button, another] = screen.buttons.filter(({ isQuiet }) => !isQuiet);
    // Between two guesses, the player chooses.
    if (next || another) (next ?? document.querySelector<HTMLElement>(".controls .primary"))?.focus();
    else if (button && !button.isOff && !event.repeat) dispatch(button.event);
  };
}
