import type { JSX } from "preact";
import { Action } from "../common/action";
import { GameButton } from "../common/game-button";
import { NameField } from "../common/name-field";
import { Words } from "../common/names";
import { useGame } from "../game-context";
import { Message } from "./message";
import { PlayerName } from "./player-name";
import { OwnName } from "./setup-form";

/** The question or the result, the buttons that answer it, and the one message. */
export function Bar(): JSX.Element {
  const { match, screen, dispatch } = useGame();
  const { prompt, hasFirstChoices } = screen;
  const Emphasis = prompt.isLoud ? "strong" : "span";
  return (
    <div class="bar">
      <p
        class={hasFirstChoices ? "prompt unseen" : "prompt"}
        tabIndex={-1}
        aria-live="polite"
        aria-atomic="true"
      >
        <Emphasis>
          <Words of={prompt.text} />
        </Emphasis>
        {prompt.note?.[0] && (
          <small>
            {prompt.note.map((part) =>
              typeof part === "string" ? part : <PlayerName name={part.name} rename={part.rename ?? null} />,
            )}
          </small>
        )}
      </p>
      {hasFirstChoices && (
        <div class="first-choices row">
          <OwnName placeholder="Your name" />
          <Action isOff={match.outgoing !== null} onPress={() => dispatch({ type: "opened-setup" })}>
            Ways to play
          </Action>
        </div>
      )}
      <Controls />
      <Message />
    </div>
  );
}

function Controls(): JSX.Element {
  const { match, screen, dispatch } = useGame();
  const { renaming } = match;
  return (
    <div class="controls row">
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
