import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { pathsIn } from "../../address";

const NO_CODE = "A code has eight letters, with no vowels and no digits. Check it, and try again.";
const SEVERAL_CODES = "That could be more than one code. Type only the eight letters of yours.";

export function CodeField(): JSX.Element {
  const [typed, setTyped] = useState("");
  const [problem, setProblem] = useState("");
  function join(event: Event): void {
    event.preventDefault();
    const [path, another] = pathsIn(typed);
    if (!path) setProblem(NO_CODE);
    else if (another) setProblem(SEVERAL_CODES);
    else {
      setProblem("");
      location.assign(path);
    }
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
      {problem && (
        <p class="notice" role="alert">
          {problem}
        </p>
      )}
    </form>
  );
}
