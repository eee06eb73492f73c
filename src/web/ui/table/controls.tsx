import type { JSX } from "preact";
import { isSending, mayPress, seatsInPlay, yourSeats } from "../../match/read";
import { Action } from "../common/action";
import { Claim, Join, ReplayControls, Start } from "../parts";
import { setupProblem, startsWithMove, tableOf } from "../setup/setup";
import { Ending } from "./ending";
import { leave, stop } from "./questions";
import type { Replay } from "./replay";
import type { Scene } from "./scene";

interface Props extends Scene {
  replay: Replay | null;
  onHiddenMove(): void;
}

export function Controls(props: Props): JSX.Element | null {
  const { match, driver, phase, setup, replay, standing } = props;
  if (replay) return <ReplayControls {...replay} />;
  if (phase === "ready" && !startsWithMove(setup)) {
    return (
      <Action
        isOff={isSending(match) || setupProblem(setup) !== null}
        onPress={() => driver.ask({ type: "create", table: tableOf(setup) })}
      >
        {setup.mode === "invite" ? "Get the link" : "Watch"}
      </Action>
    );
  }
  if (phase === "invited") return <Join {...props} />;
  if (phase === "offered") {
    return (
      <>
        <Claim {...props} />
        {match.pass && (
          <Action isQuiet onPress={() => driver.dispatch({ type: "declined" })}>
            Keep my own place
          </Action>
        )}
      </>
    );
  }
  if (phase === "watching") return null;
  if (phase === "ended") {
    return (
      <>
        <Ending {...props} />
        {match.offer && standing.players.every(({ kind }) => kind !== "open") && <Claim {...props} />}
      </>
    );
  }
  return (
    <>
      {phase === "waiting" ? <Start {...props} /> : <Moves {...props} />}
      <WayOut {...props} />
    </>
  );
}

function Moves({ game, match, driver, phase, setup, onHiddenMove }: Props): JSX.Element | null {
  if (phase === "playing" && seatsInPlay(match).length === 0) return null;
  const isShared = phase === "ready" ? setup.mode === "device" : yourSeats(match).length > 1;
  const isOff = !mayPress(match) || (phase === "ready" && setupProblem(setup) !== null);
  function press(guess?: string): void {
    if (guess && isShared) onHiddenMove();
    driver.press(guess, tableOf(setup));
  }
  return (
    <>
      {(game.choices.length > 0 ? game.choices : [undefined]).map((guess) => (
        <Action key={guess} isOff={isOff} onPress={() => press(guess)}>
          {(guess ?? game.move).replace(/^./, (letter) => letter.toUpperCase())}
        </Action>
      ))}
    </>
  );
}

function WayOut(scene: Scene): JSX.Element {
  const { match, phase } = scene;
  const isGuest = match.session?.maxPlayers && !match.pass?.isHost;
  return (
    <Action
      isQuiet
      isOff={phase === "ready" || isSending(match)}
      onPress={() => (isGuest ? leave(scene, yourSeats(match)) : stop(scene))}
    >
      {isGuest ? "Leave" : "Stop"}
    </Action>
  );
}
