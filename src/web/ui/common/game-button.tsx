import type { JSX } from "preact";
import type { Button } from "../../match/screen/button";
import { useGame } from "../game-context";
import { focusPrompt } from "../table/focus";
import { Action } from "./action";
import { Words } from "./names";

/** Draws one of the screen's buttons. */
export function GameButton(props: Button & { class?: string }): JSX.Element {
  const { label, event, isOff, isSecret, meaning } = props;
  const { dispatch } = useGame();
  function press(): void {
    // The focus ring would show the guess.
    if (isSecret) focusPrompt();
    dispatch(event);
  }
  return (
    <Action class={props.class} isOff={isOff} meaning={meaning ?? JSON.stringify(label)} onPress={press}>
      <Words of={label} />
    </Action>
  );
}
