import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { GameButton } from "../common/game-button";
import { Words } from "../common/names";
import { IS_FRAMED } from "../common/outside-link";
import { useGame } from "../game-context";

export function Message(): JSX.Element {
  const { screen } = useGame();
  const { kind = "hint", text = "", buttons = [] } = screen.message ?? {};
  // On a small phone the message lies below the screen. In a frame, scrolling to it would move the site around it.
  const box = useRef<HTMLDivElement>(null);
  const trouble = kind === "trouble" && !IS_FRAMED && JSON.stringify(text);
  useEffect(() => void (trouble && box.current?.scrollIntoView({ block: "nearest" })), [trouble]);
  const isHint = kind === "hint";
  return (
    <div key={isHint} class={isHint ? "hint" : "notice"} role={isHint ? "status" : "alert"} ref={box}>
      {text && (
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
