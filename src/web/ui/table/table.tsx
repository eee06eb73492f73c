// One game, laid out. With one player, everything above the buttons has a fixed height, so they never move.

import type { JSX } from "preact";
import { useEffect, useLayoutEffect } from "preact/hooks";
import { Stage } from "../../drawings";
import { yourSeats } from "../../match/read";
import { Action, guardNewButtons } from "../common/action";
import { GameButton } from "../common/game-button";
import { Words } from "../common/names";
import { useGame } from "../game-context";
import { Code } from "../lobby/code";
import { Lobby } from "../lobby/lobby";
import { People } from "../lobby/people";
import { Invitation } from "../lobby/share";
import { OddsChart } from "../panels/odds-chart";
import { Controls } from "./controls";
import { focusPrompt } from "./focus";
import { Message } from "./message";
import { NextGameForm } from "./next-game-form";
import { Panels } from "./panels";
import { Scoreboard } from "./scoreboard";
import { OwnName, SetupForm } from "./setup-form";

export function Table(): JSX.Element {
  const { match, screen, dispatch } = useGame();
  const { centre, resume, hasFirstChoices, announcements } = screen;
  const { alarm } = match.log;
  const Centre = { setup: SetupForm, "next-game": NextGameForm, lobby: Lobby, table: Felt }[centre];
  const Emphasis = screen.prompt.isLoud ? "strong" : "span";
  // For wide.css, which sizes the whole page to the table.
  const layout =
    centre === "table" ? screen.scoreboard.size : centre === "lobby" && screen.invitation ? centre : "";
  useLayoutEffect(() => {
    document.documentElement.dataset.layout = layout;
  }, [layout]);
  // The form is longer than the table that takes its place.
  useEffect(
    () => (centre === "setup" || centre === "next-game" ? () => scrollTo(0, 0) : undefined),
    [centre],
  );
  // The button that raised a question may be far below it.
  useEffect(() => void (match.question && focusPrompt({})), [match.question]);
  useEffect(() => {
    guardNewButtons();
    const onKey = ({ key, isComposing }: KeyboardEvent) =>
      key === "Escape" && !isComposing && dispatch({ type: "questioned", question: null });
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, []);

  return (
    <>
      <div class="heading">
        <h1>{screen.game.name}</h1>
        {screen.code && (
          <div class="heading-code">
            <Code code={screen.code} />
          </div>
        )}
        {resume ? <GameButton {...resume} class="resume" /> : <p>{screen.roundLabel}</p>}
      </div>
      {alarm && (
        <p class="alarm" role="alert">
          <strong>Round {alarm.round} failed its check.</strong> {alarm.reason} Do not trust this game.
        </p>
      )}
      <Centre />
      {announcements.map((words, index) => (
        <p key={index} class="unseen" role="status">
          <span key={JSON.stringify(words)}>
            <Words of={words} />
          </span>
        </p>
      ))}
      <p
        class={hasFirstChoices ? "prompt unseen" : "prompt"}
        tabIndex={-1}
        aria-live="polite"
        aria-atomic="true"
      >
        <Emphasis>
          <Words of={screen.prompt.text} />
        </Emphasis>
        {screen.prompt.note?.[0] && (
          <small>
            <Words of={screen.prompt.note} />
          </small>
        )}
      </p>
      {hasFirstChoices && (
        <div class="first-choices">
          <OwnName placeholder="Your name" />
          <Action isOff={match.outgoing !== null} onPress={() => dispatch({ type: "opened-setup" })}>
            Ways to play
          </Action>
        </div>
      )}
      <Controls />
      <Message />
      {screen.invitation && <Invitation link={screen.invitation} />}
      {centre === "table" && screen.bench.length > 0 && (
        <section class="bench">
          <h2>On the bench</h2>
          <People rows={screen.bench} label="On the bench" />
        </section>
      )}
      <Panels key={match.number} />
    </>
  );
}

function Felt(): JSX.Element {
  const { match, screen } = useGame();
  const { game, round, names } = screen;
  return (
    <section class={screen.showsOdds ? "felt with-odds" : "felt"} aria-label="The table">
      <Scoreboard />
      <div class="stage">
        {screen.showsOdds ? (
          <OddsChart />
        ) : (
          <Stage game={game.id} round={round} names={names} yourSeats={yourSeats(match)} />
        )}
      </div>
    </section>
  );
}
