import type { JSX } from "preact";
import { GameButton } from "../common/game-button";
import { NameField } from "../common/name-field";
import { useGame } from "../game-context";
import { OwnName } from "./setup-form";

export function Controls(): JSX.Element {
  const { match, screen, dispatch } = useGame();
  const { renaming } = match;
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
      {screen.buttons.map((button, index) => (
        <GameButton
          key={`${index} ${button.event.type}`}
          {...button}
          class={button.isQuiet ? "quiet" : "primary"}
        />
      ))}
    </div>
  );
}
