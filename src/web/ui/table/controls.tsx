import type { JSX } from "preact";
import type { Button } from "../../match/screen/buttons";
import { Action, useDoubleClickPause } from "../common/action";
import { Words } from "../common/names";
import { useGame } from "../game-context";
import { OwnName } from "./setup-form";

export function Controls({ focusPrompt }: { focusPrompt(): void }): JSX.Element {
  const { screen, dispatch } = useGame();
  const pause = useDoubleClickPause();
  function press({ event, isSecret }: Button): void {
    // The focus ring would show the guess.
    if (isSecret) focusPrompt();
    dispatch(event);
  }
  return (
    <div class="controls">
      {screen.phase === "invited" && <OwnName onEnter={() => dispatch({ type: "joined" })} />}
      {screen.buttons.map((button, place) => (
        <Action key={`${place} ${button.event.type}`} {...button} {...pause} onPress={() => press(button)}>
          <Words of={button.label} />
        </Action>
      ))}
    </div>
  );
}
