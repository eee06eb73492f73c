// One game, laid out. For one player all that stands above the controls has a fixed height, so they never move.

import type { ComponentChildren, JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { namesOf } from "../../../session/names";
import { withoutEmpty } from "../../../session/seats";
import { hasEnded } from "../../../session/status";
import { Stage } from "../../drawings";
import { mainGameOf } from "../../games";
import { isAcrossDevices, isSending, yourSeats } from "../../match/read";
import { NameField, Problem } from "../common/name-field";
import { Alarm } from "../panels/fairness";
import { Hints, KeepYourSeat, Lobby, SetupForm } from "../parts";
import { previewOf, type Setup, setupProblem } from "../setup/setup";
import { Announcement } from "./announcement";
import { Controls } from "./controls";
import { useFocusKeeper } from "./focus";
import { Notice } from "./notice";
import { Panels } from "./panels";
import { phaseOf } from "./phase";
import { hasHiddenMove, Prompt } from "./prompt";
import { Answers, useQuestion } from "./questions";
import { useReplay } from "./replay";
import type { Scene } from "./scene";
import { Scoreboard } from "./scoreboard";
import { latestRound } from "./standing";

interface Props extends Pick<Scene, "game" | "driver" | "setup" | "nextGame"> {
  onSetup(setup: Setup): void;
  /** What the site around an embed has settled. */
  fixed: { rules: boolean; length: boolean };
  /** Whether it opens on the ways to play, and not on the table. */
  opensOnSetup: boolean;
  isCreatedHere: boolean;
  /** The way back to an unfinished game. */
  resume: ComponentChildren;
}

export function Table({ game, driver, setup, nextGame, onSetup, fixed, ...props }: Props): JSX.Element {
  const { match } = driver;
  const { session } = match;
  const replay = useReplay(match, props.isCreatedHere);
  const standing = replay?.standing ?? session ?? previewOf(setup);
  const phase = replay ? "replaying" : phaseOf(match);
  const [question, ask] = useQuestion(match, phase);
  const scene: Scene = {
    game,
    match,
    driver,
    setup,
    onName: (name) => onSetup({ ...setup, names: setup.names.with(0, name) }),
    phase,
    standing,
    names: namesOf(standing.players),
    nextGame,
    ask,
  };

  const [wantsSetup, setWantsSetup] = useState(props.opensOnSetup);
  const isChoosing = wantsSetup && !session;
  const offersName = !session && !wantsSetup && !(match.outgoing?.isSlow && isSending(match));
  const { prompt, focusPrompt } = useFocusKeeper();
  // The form is longer than the table that takes its place.
  useEffect(() => void (wantsSetup && session && scrollTo(0, 0)), [isChoosing]);
  // The button that raised a question may be far below it.
  useEffect(() => void (question && prompt.current?.focus()), [question]);

  return (
    <>
      <div class="heading">
        <h1>{mainGameOf(game).name}</h1>
        {(!session && props.resume) || <p>{roundLabel(scene)}</p>}
      </div>
      <Alarm match={match} />
      {isSeatAtRisk(scene) && <KeepYourSeat {...scene} />}
      {isChoosing ? <SetupForm setup={setup} onChange={onSetup} fixed={fixed} /> : <Felt {...scene} />}
      <Announcement {...scene} />
      <p
        class={offersName ? "prompt unseen" : "prompt"}
        ref={prompt}
        tabIndex={-1}
        aria-live="polite"
        aria-atomic="true"
      >
        <span>{question ? question.text : <Prompt {...scene} />}</span>
      </p>
      {offersName && (
        <div class="first-choices">
          <NameField
            label="Your name"
            placeholder="Your name"
            value={setup.names[0] ?? ""}
            onInput={scene.onName}
          />
          <button type="button" onClick={() => setWantsSetup(true)}>
            Ways to play
          </button>
        </div>
      )}
      <div class="controls">
        {/* On a shared device, the focus ring would tell one player's guess to the next. */}
        {question ? (
          <Answers question={question} isBusy={isSending(match)} close={() => ask(null)} />
        ) : (
          <Controls {...scene} replay={replay} onHiddenMove={focusPrompt} />
        )}
      </div>
      <Problem text={session ? null : setupProblem(setup)} />
      <Notice driver={driver} />
      <p class="hint" role="status">
        {nextGame && session?.rematchId && "A newer game follows this one."}
      </p>
      {!question && session?.maxPlayers && <Hints {...scene} />}
      <Panels {...scene} />
    </>
  );
}

function Felt(scene: Scene): JSX.Element {
  const { game, match, standing, names } = scene;
  const { session } = match;
  if (session?.status === "waiting") return <Lobby {...scene} />;
  // The last round stays in view until this browser has moved in the next.
  const round = hasHiddenMove(scene) ? null : latestRound(standing);
  const isWide = withoutEmpty(standing.players).length > 2;
  return (
    <section class={isWide ? "felt wide" : "felt"} aria-label="The table">
      <Scoreboard {...scene} />
      <div class="stage">
        <Stage game={game.id} round={round} names={names} yourSeats={yourSeats(match)} />
      </div>
    </section>
  );
}

/** Whether others depend on a seat that this browser cannot keep. */
function isSeatAtRisk({ match, driver, standing }: Scene): boolean {
  return (
    match.pass !== null &&
    !hasEnded(standing) &&
    isAcrossDevices(match) &&
    !driver.surroundings.isSeatKept(match)
  );
}

function roundLabel({ standing, phase }: Scene): string {
  const { status, roundsPlayed, totalRounds, targetScore } = standing;
  if (status === "waiting") return "Not started";
  if (hasEnded(standing) && standing.partialRound) return `Ended in round ${roundsPlayed + 1}`;
  if (hasEnded(standing)) return ["Not played", "1 round"][roundsPlayed] ?? `${roundsPlayed} rounds`;
  const round = phase === "replaying" ? roundsPlayed : roundsPlayed + 1;
  return `Round ${round}${totalRounds ? ` of ${totalRounds}` : ""}${targetScore ? `, to ${targetScore}` : ""}`;
}
