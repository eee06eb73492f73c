import type { JSX } from "preact";

/** Paragraphs and `code`, which is all the Markdown that the document has. */
export function Prose({ text }: { text?: string }): JSX.Element {
  return (
    <>
      {text?.split("\n\n").map((paragraph) => (
        <p key={paragraph}>
          {paragraph.split("`").map((part, index) => (index % 2 ? <code key={index}>{part}</code> : part))}
        </p>
      ))}
    </>
  );
}
