import type { JSX } from "preact";
import { Action } from "../common/action";
import type { Replay } from "./replay";

export function ReplayControls({ isPaused, togglePause, step, skip }: Replay): JSX.Element {
  return (
    <>
      <Action onPress={togglePause}>{isPaused ? "Play" : "Pause"}</Action>
      <Action isQuiet onPress={step}>
        Step
      </Action>
      <Action isQuiet onPress={skip}>
        Skip
      </Action>
    </>
  );
}
