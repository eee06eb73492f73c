// The controls for getting a seat and starting.

import type { JSX } from "preact";
import { withoutEmpty } from "../../../session/seats";
import { awaySeats, isSending } from "../../match/read";
import { Action } from "../common/action";
import { NameField, nameProblem, Problem, typedName } from "../common/name-field";
import { Names } from "../common/names";
import { isOfferPrivate } from "../table/phase";
import type { Scene } from "../table/scene";

export function Join({ match, driver, setup, onName }: Scene): JSX.Element {
  const [typed = ""] = setup.names;
  const problem = nameProblem(typed);
  function join(): void {
    if (problem) return;
    const name = typedName(typed);
    // Of two who join one open seat, only their names tell who got it, so they must not share a default.
    if (match.offer)
      driver.ask({ type: "join", name: name ?? `Guest ${100 + Math.floor(Math.random() * 900)}` });
    else driver.takeSeat(name);
  }
  return (
    <>
      <NameField label="Your name" value={typed} onInput={onName} onEnter={join} />
      <Action isOff={problem !== null || isSending(match)} onPress={join}>
        Join
      </Action>
      <Problem text={problem} />
    </>
  );
}

export function Start({ match, driver, standing, names, ask }: Scene): JSX.Element | null {
  const { pass, session } = match;
  if (!session?.maxPlayers || !(pass?.isHost || match.isRematch)) return null;
  const isTooFew = withoutEmpty(standing.players).length < 2;
  const act = () => driver.ask({ type: "start" });
  const absent = pass?.isHost ? [] : awaySeats(match);
  const text = (
    <>
      <Names names={names} seats={absent} /> {absent.length > 1 ? "are" : "is"} away. The game will wait for
      them, unless the host removes them.
    </>
  );
  const start = () => (absent.length > 0 ? ask({ text, yes: "Start anyway", act, absent }) : act());
  return (
    <Action isOff={isTooFew || isSending(match)} onPress={start}>
      Start
    </Action>
  );
}

export function Claim({ match, driver, names, phase }: Scene): JSX.Element {
  const seats = match.offer?.seats ?? [];
  const isPrivate = isOfferPrivate(match);
  return (
    <Action isQuiet={!isPrivate || phase === "ended"} onPress={() => driver.dispatch({ type: "claimed" })}>
      {isPrivate ? "Go on as " : "I am "}
      {seats.length > 0 ? <Names names={names} seats={seats} /> : "the host"}
    </Action>
  );
}
