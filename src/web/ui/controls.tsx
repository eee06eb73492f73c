import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { GameInfo } from "../../api/types";
import type { Match } from "../client/match";
import { drawingOf } from "../drawings";
import { Action } from "./action";
import { Invite } from "./invite";
import { NameField } from "./name-field";
import { Names } from "./names";
import type { Phase } from "./phase";
import { requestFor, type Setup } from "./setup";

/** The ways from an ended game to the next. */
export interface Onward {
  afresh(): void;
  toSession(id: string): void;
}

interface Props {
  game: GameInfo;
  match: Match;
  phase: Phase;
  setup: Setup;
  /** Null where the site around an embed decides what is played. */
  onward: Onward | null;
  onSkip?(): void;
  onSharedGuess(): void;
}

export function Controls(props: Props): JSX.Element | null {
  const { game, match, phase, setup, onward } = props;
  const create = () => match.create(requestFor(game, setup));
  if (phase === "ready-to-invite") return <Action onPress={create}>Get the link</Action>;
  if (phase === "ready-to-simulate") return <Action onPress={create}>Watch</Action>;
  if (phase === "replaying") return <Action onPress={() => props.onSkip?.()}>Skip to the end</Action>;
  if (phase === "invited") return <Join match={match} />;
  if (phase === "offered") return <Offer match={match} />;
  if (phase === "inviting" && match.pass?.inviteUrl) {
    return <Invite url={match.pass.inviteUrl} match={match} />;
  }
  if (phase === "watching") {
    if (!match.isOnlyWatching) return null;
    return (
      <Action isQuiet onPress={() => match.setOnlyWatching(false)}>
        Take the seat after all
      </Action>
    );
  }
  if (phase === "ended") return onward && <Again match={match} onward={onward} />;
  return <Moves {...props} />;
}

function Moves({ game, match, phase, setup, onSharedGuess }: Props): JSX.Element {
  const choices = drawingOf(game.id).choices ?? [{ guess: undefined, label: "Roll" }];
  const isShared = phase === "ready" ? setup.mode === "device" : match.yourSeats.length > 1;
  function move(guess?: string): void {
    if (isShared) onSharedGuess();
    void match.move(requestFor(game, setup), guess);
  }
  return (
    <>
      {choices.map(({ guess, label }) => (
        <Action
          key={label}
          isOff={phase !== "ready" && match.seatToMove === undefined}
          onPress={() => move(guess)}
        >
          {label}
        </Action>
      ))}
      <Action isQuiet isOff={phase === "ready"} onPress={() => match.stop()}>
        Stop
      </Action>
    </>
  );
}

function Join({ match }: { match: Match }): JSX.Element {
  const [name, setName] = useState("");
  const join = () => match.claim(name.trim() || undefined);
  return (
    <>
      <NameField label="Your name" value={name} onInput={setName} onEnter={join} />
      <Action onPress={join}>Join</Action>
      <OnlyWatch match={match} />
    </>
  );
}

function Offer({ match }: { match: Match }): JSX.Element {
  const { session, pass } = match;
  return (
    <>
      <Action onPress={() => match.claim()}>
        Go on as {session && <Names standing={session} seats={pass?.seats ?? []} />}
      </Action>
      <OnlyWatch match={match} />
    </>
  );
}

function OnlyWatch({ match }: { match: Match }): JSX.Element {
  return (
    <Action isQuiet onPress={() => match.setOnlyWatching(true)}>
      Only watch
    </Action>
  );
}

function Again({ match, onward }: { match: Match; onward: Onward }): JSX.Element {
  const { session, yourSeats, pass } = match;
  const rematch = () => match.rematch(onward.toSession);
  if (!pass?.isClaimed) {
    if (session?.rematchId) return <Action onPress={rematch}>Watch the rematch</Action>;
    return <Action onPress={onward.afresh}>Start your own game</Action>;
  }
  // Two devices stay together through a rematch. On one, a fresh start lets the names change.
  const isApart = session?.players.some(({ kind, seat }) => kind === "human" && !yourSeats.includes(seat));
  return <Action onPress={isApart ? rematch : onward.afresh}>Play again</Action>;
}
