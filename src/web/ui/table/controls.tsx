import type { JSX } from "preact";
import type { Button } from "../../match/screen/button";
import { Action, useDoubleClickPause } from "../common/action";
import { NameField } from "../common/name-field";
import { Words } from "../common/names";
import { useGame } from "../game-context";
import { focusPrompt } from "./focus";
import { OwnName } from "./setup-form";

export function Controls(): JSX.Element {
  const { match, screen, dispatch } = useGame();
  const { renaming } = match;
  const pause = useDoubleClickPause();
  function press({ event, isSecret }: Button): void {
    // The focus ring would show the guess.
    if (isSecret) focusPrompt();
    dispatch(event);
  }
  return (
    <div class="controls">
      {screen.asksName && <OwnName />}
      {renaming && (
        <NameField
          key={renaming.player}
          label="New name"
          placeholder=""
          takesFocus
          value={renaming.typed}
          onInput={(typed) => dispatch({ type: "renaming", renaming: { ...renaming, typed } })}
        />
      )}
      {screen.buttons.map((button, place) => (
        <Action key={`${place} ${button.event.type}`} {...button} {...pause} onPress={() => press(button)}>
          <Words of={button.label} />
        </Action>
      ))}
    </div>
  );
}
