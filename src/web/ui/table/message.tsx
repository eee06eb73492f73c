import type { JSX } from "preact";
import { GameButton } from "../common/game-button";
import { Words } from "../common/names";
import { useGame } from "../game-context";

export function Message(): JSX.Element {
  const { screen } = useGame();
  const { kind = "hint", text = "", buttons = [] } = screen.message ?? {};
  const isHint = kind === "hint";
  return (
    <div key={isHint} class={isHint ? "hint" : "notice row"} role={isHint ? "status" : "alert"} tabIndex={-1}>
      {text.length > 0 && (
        <p>
          <Words of={text} />
        </p>
      )}
      {buttons.map((button) => (
        <GameButton key={button.event.type} {...button} />
      ))}
    </div>
  );
}
