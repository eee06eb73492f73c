import type { JSX } from "preact";
import type { Text } from "../../match/screen/text";

/** Isolated from the text around it, both in direction and in translation. */
export function Name({ of }: { of: string | null | undefined }): JSX.Element {
  return <bdi translate={false}>{of}</bdi>;
}

export function Words({ of }: { of: Text | string }): JSX.Element {
  const parts = [of].flat().map((part) => (typeof part === "string" ? part : <Name of={part.name} />));
  return <>{parts}</>;
}
