import type { PlayerEvent } from "../events";
import type { Text } from "./text";

export interface Button {
  label: Text | string;
  event: PlayerEvent;
  isQuiet?: boolean;
  isOff?: boolean;
  /** What a press would do, where the label does not tell. See `ui/common/action.tsx`. */
  meaning?: string;
  /** The next player on this device must not see that it was pressed. */
  isSecret?: boolean;
}
