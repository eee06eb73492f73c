// The one line under the table: whose turn it is, or how the game ended.

import type { JSX } from "preact";
import type { GameInfo } from "../../api/types";
import type { Match } from "../client/match";
import { drawingOf } from "../drawings";
import { numberText } from "../drawings/change";
import { Names } from "./names";
import type { Phase } from "./phase";
import { namesOf, type Standing } from "./standing";

interface Props {
  game: GameInfo;
  match: Match;
  phase: Phase;
  standing: Standing;
}

export function Prompt({ game, match, phase, standing }: Props): JSX.Element {
  if (phase === "ended") return <Outcome standing={standing} stoppedBy={match.session?.stoppedBy ?? []} />;
  if (phase === "ready-to-invite") return <>Get a link, and send it to a friend.</>;
  if (phase === "ready-to-simulate" || phase === "replaying") return <>Two computers guess at random.</>;
  if (phase === "invited") {
    const host = standing.players.find((player) => player.kind === "human");
    if (!host) return <>You are invited to play.</>;
    return (
      <>
        <bdi>{host.name}</bdi> invites you to play.
      </>
    );
  }
  if (phase === "offered") return <>This link holds a seat in this game.</>;
  if (standing.status === "waiting") return <>Waiting for a player to join.</>;

  const seat = phase === "ready" ? 0 : match.seatToMove;
  if (seat === undefined) {
    return (
      <>
        {phase === "watching" ? "You are watching." : "Your guess is in."} Waiting for{" "}
        <Names standing={standing} seats={standing.next?.waitingFor ?? []} />.
      </>
    );
  }
  const question = drawingOf(game.id)
    .choices?.map((choice) => choice.guess)
    .join(" or ");
  return (
    <>
      <bdi>{namesOf(standing)[seat]}</bdi>, {question ? `${question}?` : "your roll."}
    </>
  );
}

function Outcome({ standing, stoppedBy }: { standing: Standing; stoppedBy: number[] }): JSX.Element {
  const { status, players, winners } = standing;
  const scores = players.map((player) => player.score).sort((a, b) => b - a);
  const scoreline = scores.map(numberText).join(" to ");
  if (status === "abandoned") {
    const people = players.filter((player) => player.kind === "human");
    if (people.length < 2 || stoppedBy.length !== 1) return <strong>The game was abandoned.</strong>;
    return (
      <strong>
        <Names standing={standing} seats={stoppedBy} /> abandoned the game.
      </strong>
    );
  }
  if (players.length === 1) return <strong>Final score: {scoreline}</strong>;
  if (winners.length > 1) return <strong>It is a tie, {scoreline}.</strong>;
  return (
    <strong>
      <Names standing={standing} seats={winners} /> wins, {scoreline}.
    </strong>
  );
}
