import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { pathIn } from "../../address";

export function CodeField(): JSX.Element {
  const [typed, setTyped] = useState("");
  const [isRefused, setRefused] = useState(false);
  function join(event: Event): void {
    event.preventDefault();
    const path = pathIn(typed);
    if (path) location.assign(path);
    setRefused(path === null);
  }
  return (
    <form class="code-field row" onSubmit={join}>
      <label class="field">
        Have a code?
        <input
          type="text"
          placeholder="Eight letters"
          autocapitalize="characters"
          autocomplete="off"
          autocorrect="off"
          spellcheck={false}
          value={typed}
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
      </label>
      <button type="submit">Join</button>
      {isRefused && (
        <p class="notice" role="alert">
          A code has eight letters, with no vowels and no digits. Check it, and try again.
        </p>
      )}
    </form>
  );
}
