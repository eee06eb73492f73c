// The parts that a one-player game does without. They are loaded together, when the first is needed.

import { type ComponentProps, type FunctionComponent, h, type JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { reloadInPlace } from "../embed/frame";
import type * as Extras from "./extras";

let extras: typeof Extras | null = null;
let loading: Promise<void> | undefined;

async function loadExtras(): Promise<void> {
  const styles = Object.assign(document.createElement("link"), {
    rel: "stylesheet",
    href: "/assets/extras.css",
  });
  const styled = new Promise((resolve, reject) =>
    Object.assign(styles, { onload: resolve, onerror: reject }),
  );
  document.head.append(styles);
  [extras] = await Promise.all([import("./extras"), styled]);
}

function lazy<Name extends keyof typeof Extras>(
  name: Name,
): FunctionComponent<ComponentProps<(typeof Extras)[Name]>> {
  return (props) => {
    const [outcome, setOutcome] = useState<"loading" | "loaded" | "failed">("loading");
    useEffect(() => {
      loading ??= loadExtras();
      loading.then(
        () => setOutcome("loaded"),
        () => setOutcome("failed"),
      );
    }, []);
    if (extras) return h(extras[name] as FunctionComponent, props as object);
    return outcome === "failed" ? <LoadFailure /> : <p class="hint loading-part">Loading…</p>;
  };
}

/** The line is down, or a deploy has replaced the file. A browser does not ask for a failed module twice. */
function LoadFailure(): JSX.Element {
  return (
    <div class="notice" role="alert">
      <p>This part of the page could not be loaded. Reloading keeps your game.</p>
      <button type="button" onClick={reloadInPlace}>
        Reload
      </button>
    </div>
  );
}

export const Home = lazy("Home");
export const DeadEnd = lazy("DeadEnd");
export const SetupForm = lazy("SetupForm");
export const Lobby = lazy("Lobby");
export const Join = lazy("Join");
export const Claim = lazy("Claim");
export const ReplayControls = lazy("ReplayControls");
export const Start = lazy("Start");
export const Hints = lazy("Hints");
export const People = lazy("People");
export const Share = lazy("Share");
export const KeepYourSeat = lazy("KeepYourSeat");
export const Proof = lazy("Proof");
export const Rules = lazy("Rules");
export const History = lazy("History");
