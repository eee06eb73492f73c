import type { ComponentChildren, JSX } from "preact";
import type { Address } from "../../address";
import { CodeField } from "./code-field";
import { GameCards } from "./game-cards";

interface Props {
  title: string;
  cause?: string;
  address: Address;
  /** A way on that comes before the games. */
  children?: ComponentChildren;
}

/** Says what is missing, and offers a way on. */
export function DeadEnd({ title, cause, address: { page, isSitesSession }, children }: Props): JSX.Element {
  const href = (game: string) => (page === "embed" ? `/embed/${game}${location.search}` : `/play/${game}`);
  return (
    <div class="dead-end">
      <div role="alert">
        <h1 tabIndex={-1}>{title}</h1>
        <p class="lead">
          {cause}{" "}
          {isSitesSession
            ? "Reload the page, or ask this site for a new game."
            : "Pick a game to start afresh."}
        </p>
      </div>
      {children}
      {page === "j" && <CodeField />}
      {!isSitesSession && <GameCards href={href} />}
    </div>
  );
}
