import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Game } from "../client/driver";

export const GameContext = createContext<Game | null>(null);

export function useGame(): Game {
  const game = useContext(GameContext);
  if (!game) throw new Error("This component belongs inside a GamePage");
  return game;
}
