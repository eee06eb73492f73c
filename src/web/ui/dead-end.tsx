import type { ComponentChildren, JSX } from "preact";
import { GameCards } from "./game-cards";

interface Props {
  title: string;
  isEmbedded?: boolean;
  children?: ComponentChildren;
}

/** Says what is missing, and offers a way on. */
export function DeadEnd({ title, isEmbedded, children }: Props): JSX.Element {
  return (
    <div class="dead-end">
      <div role="alert">
        <h1>{title}</h1>
        <p class="lead">{children} Pick a game to start afresh.</p>
      </div>
      <GameCards href={(game) => (isEmbedded ? `/embed/${game}${location.search}` : `/play/${game}`)} />
    </div>
  );
}
