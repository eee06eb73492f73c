// One game: the view of the table, the bar with what can be done now, and everything else below them.

import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { Stage } from "../../drawings";
import { yourSeats } from "../../match/read";
import { guardNewButtons } from "../common/action";
import { GameButton } from "../common/game-button";
import { Words } from "../common/names";
import { useGame } from "../game-context";
import { Code } from "../lobby/code";
import { Lobby } from "../lobby/lobby";
import { People } from "../lobby/people";
import { Invitation } from "../lobby/share";
import { OddsChart } from "../panels/odds-chart";
import { Bar } from "./bar";
import { useLayout } from "./layout";
import { NextGameForm } from "./next-game-form";
import { usePageScroll } from "./page-scroll";
import { Panels } from "./panels";
import { Scoreboard } from "./scoreboard";
import { SetupForm } from "./setup-form";
import { View } from "./view";

const PRINTED = new Intl.DateTimeFormat([], { dateStyle: "long", timeStyle: "short" });

export function Table(): JSX.Element {
  const game = useGame();
  const { match, screen, dispatch } = game;
  const { centre, resume, announcements } = screen;
  const { alarm } = match.log;
  const Centre = { setup: SetupForm, "next-game": NextGameForm, lobby: Lobby, table: Felt }[centre];
  useLayout(game);
  usePageScroll(game);
  useEffect(() => {
    guardNewButtons();
    const onKey = ({ key, isComposing }: KeyboardEvent) =>
      key === "Escape" && !isComposing && dispatch({ type: "questioned", question: null });
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, []);

  return (
    <>
      <View>
        <div class="heading">
          <h1>{screen.game.name}</h1>
          {screen.code && (
            <div class="heading-code">
              <Code code={screen.code} />
            </div>
          )}
          {resume ? <GameButton {...resume} class="resume" /> : <p>{screen.roundLabel}</p>}
        </div>
        {match.session && <time class="on-paper">{PRINTED.format(new Date(match.session.createdAt))}</time>}
        {alarm && (
          <p class="alarm" role="alert">
            <strong>Round {alarm.round} failed its check.</strong> {alarm.reason} Do not trust this game.
          </p>
        )}
        <Centre />
      </View>
      {announcements.map((words, index) => (
        <p key={index} class="unseen" role="status">
          <span key={JSON.stringify(words)}>
            <Words of={words} />
          </span>
        </p>
      ))}
      <Bar />
      <div class="below">
        {centre === "table" && screen.bench.length > 0 && (
          <section class="bench">
            <h2>On the bench</h2>
            <People rows={screen.bench} label="On the bench" />
          </section>
        )}
        <div class="extras">
          {screen.invitation && <Invitation link={screen.invitation} />}
          <Panels key={match.number} />
        </div>
      </div>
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
