// One game, laid out. All that stands above the controls has a fixed height, so they never move.

import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { GameInfo } from "../../api/types";
import type { Match } from "../client/match";
import { isOver } from "../client/status";
import { drawingOf } from "../drawings";
import { announcementOf } from "./announcement";
import { Controls, type Onward } from "./controls";
import { FailedCheck, Fairness } from "./fairness";
import { History } from "./history";
import { Notice } from "./notice";
import { Panel } from "./panel";
import { phaseOf } from "./phase";
import { Prompt } from "./prompt";
import { useReplay } from "./replay";
import { Rules } from "./rules";
import { Scoreboard } from "./scoreboard";
import { previewOf, type Setup, SetupFields } from "./setup";
import { namesOf, type Standing } from "./standing";

interface Props {
  game: GameInfo;
  match: Match;
  setup: Setup;
  onSetup(setup: Setup): void;
  onward: Onward | null;
}

export function Table({ game, match, setup, onSetup, onward }: Props): JSX.Element {
  const { session, record, yourSeats } = match;
  const replay = useReplay(match);
  const standing = replay?.standing ?? session ?? previewOf(game, setup);
  const phase = replay ? "replaying" : phaseOf(match, setup.mode);
  const names = namesOf(standing);
  const rounds = record?.rounds.filter((round) => round.number <= standing.roundsPlayed) ?? [];
  const verdicts = record?.witness.verdicts ?? new Map();

  // The last round stays in view until this browser has guessed in the next.
  const hasGuessed = yourSeats.some((seat) => standing.next && !standing.next.waitingFor.includes(seat));
  const onStage = hasGuessed ? null : standing.lastRound;
  const { Stage } = drawingOf(game.id);

  const prompt = useRef<HTMLParagraphElement>(null);
  const focusPrompt = () => prompt.current?.focus({ preventScroll: true });
  // A new phase may have taken the focused button away.
  useEffect(() => {
    const wasInUse = navigator.userActivation?.hasBeenActive && document.hasFocus();
    if (wasInUse && document.activeElement === document.body) focusPrompt();
  }, [phase]);

  return (
    <>
      <div class="heading">
        <h1>{game.name}</h1>
        <p>{roundLabel(standing, Boolean(replay))}</p>
      </div>
      <FailedCheck verdicts={verdicts} />
      <section class={`felt ${game.id}`} aria-label="The table">
        <Scoreboard standing={standing} />
        <div class="stage" key={onStage?.number}>
          <Stage round={onStage} names={names} />
        </div>
      </section>
      <p class="unseen" role="status">
        {announcementOf(standing)}
      </p>
      <p class="prompt" ref={prompt} tabIndex={-1} aria-live="polite" aria-atomic="true">
        <span>
          <Prompt game={game} match={match} phase={phase} standing={standing} />
        </span>
      </p>
      <div class="controls">
        {/* On a shared device, the focus ring would tell the first guess to the second player. */}
        <Controls
          {...{ game, match, phase, setup, onward }}
          onSkip={replay?.skip}
          onSharedGuess={focusPrompt}
        />
      </div>
      <Notice match={match} />
      {onward && session?.rematchId && yourSeats.length > 0 && (
        <p class="hint" role="status">
          The other player has started a rematch. Play again to join it.
        </p>
      )}
      {!session && <SetupFields game={game} setup={setup} onChange={onSetup} />}
      <div class="panels">
        <Fairness rounds={rounds} verdicts={verdicts} />
        <Panel title="Rules and odds">
          <Rules game={game} />
        </Panel>
        <Panel title="History">
          <History rounds={rounds} names={names} verdicts={verdicts} />
        </Panel>
      </div>
    </>
  );
}

function roundLabel({ status, roundsPlayed, totalRounds }: Standing, isReplay: boolean): string {
  if (isOver({ status })) return roundsPlayed === 1 ? "1 round" : `${roundsPlayed} rounds`;
  const round = isReplay ? roundsPlayed : roundsPlayed + 1;
  return totalRounds ? `Round ${round} of ${totalRounds}` : `Round ${round}`;
}
