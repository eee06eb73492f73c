// The one line under the table: whose turn it is, what is on its way, or how the game ended.

import type { JSX } from "preact";
import { countPeople, withoutEmpty } from "../../../session/seats";
import { numberText } from "../../drawings/change";
import { isSending, seatsInPlay, seatToMove, yourSeats } from "../../match/read";
import type { Match, Request } from "../../match/state";
import { Name, Names } from "../common/names";
import { isOfferPrivate } from "./phase";
import type { Scene } from "./scene";

export function Prompt(scene: Scene): JSX.Element {
  const { game, match, phase, standing, names, setup } = scene;
  const { outgoing, offer } = match;
  if (outgoing?.isSlow && isSending(match)) return <>{sendingText(outgoing.request, match)}</>;
  if (phase === "ended") return <Outcome {...scene} />;
  if (phase === "replaying" || (phase === "ready" && setup.mode === "watch"))
    return <>Two computers play at random.</>;
  if (phase === "ready" && setup.mode === "invite") return <>Get one link for everybody.</>;
  if (phase === "invited") return <>You are invited to play.</>;
  if (phase === "offered") {
    if (isOfferPrivate(match)) return <>This link holds a place in this game.</>;
    return (
      <>
        <Names names={names} seats={offer?.seats ?? []} /> has this seat. You are watching.
      </>
    );
  }
  if (standing.status === "waiting") return <>{waitingText(scene)}</>;

  const seat = phase === "ready" ? 0 : seatToMove(match);
  if (seat === undefined) {
    return (
      <>
        {asideText(scene)} Waiting for <Names names={names} seats={standing.next?.waitingFor ?? []} />.
      </>
    );
  }
  return (
    <>
      <Name of={names[seat]} />,{" "}
      {game.choices.length > 0 ? `${game.choices.join(" or ")}?` : `your ${game.move}.`}
    </>
  );
}

/** Whether this browser has made a move that nobody has seen yet. */
export function hasHiddenMove({ game, match, standing: { next } }: Scene): boolean {
  return (
    game.choices.length > 0 && seatsInPlay(match).some((seat) => next && !next.waitingFor.includes(seat))
  );
}

function asideText(scene: Scene): string {
  const { game, match, phase, standing } = scene;
  if (hasHiddenMove(scene)) return `Your ${game.move} is in.`;
  if (phase !== "watching") return "";
  const left = standing.players[yourSeats(match)[0] ?? -1]?.left;
  if (left) return left === "quit" ? "You have left." : "The game goes on without you.";
  return match.lobby ? "You came after the start, and are watching." : "You are watching.";
}

function waitingText({ match: { session, pass, isRematch }, standing }: Scene): string {
  if (session?.maxPlayers === null) return "Waiting for a player to join.";
  const count = withoutEmpty(standing.players).length;
  if (!pass?.isHost && !(isRematch && count > 1))
    return pass?.seats.length ? "You are in. Waiting for the start." : "Waiting for the start.";
  return count < 2
    ? "Share the link. Players appear as they join."
    : `${count} are seated. Start when all are here.`;
}

function sendingText(request: Request, match: Match): string {
  const move = request.type === "move" ? request : request.type === "create" && request.press;
  if (move) {
    const more = match.queued.length > 0 ? ` and ${match.queued.length} more` : "";
    if (!move.guess) return `Sending your roll${more}…`;
    // On a shared device, the next player is looking.
    const isShared =
      request.type === "create" ? request.table.players?.[1]?.kind === "human" : yourSeats(match).length > 1;
    return isShared ? "Sending your guess…" : `Sending your guess (${move.guess})${more}…`;
  }
  const texts: Partial<Record<Request["type"], string>> = {
    stop: "Stopping the game…",
    leave: "Giving up the seat…",
    join: "Joining…",
    "take-seat": "Joining…",
  };
  return texts[request.type] ?? "Starting the game…";
}

function Outcome({ standing, names, match }: Scene): JSX.Element {
  const { status, players, winners } = standing;
  const stoppedBy = match.session?.stoppedBy;
  if (status === "abandoned") {
    const gone = withoutEmpty(players).flatMap(({ left, seat }) => (left ? seat : []));
    if (!stoppedBy)
      return (
        <strong>
          Without <Names names={names} seats={gone} />, the game is over.
        </strong>
      );
    if (countPeople(players) < 2 || stoppedBy.length !== 1) return <strong>The game was abandoned.</strong>;
    return (
      <strong>
        <Names names={names} seats={stoppedBy} /> abandoned the game.
      </strong>
    );
  }
  const scores = withoutEmpty(players)
    .map((player) => player.score)
    .sort((a, b) => b - a)
    .map(numberText);
  if (scores.length === 1) return <strong>Final score: {scores[0]}</strong>;
  if (scores.length === 2 && winners.length > 1) return <strong>It is a tie, {scores.join(" to ")}.</strong>;
  const margin = scores.length === 2 ? `, ${scores.join(" to ")}` : ` with ${scores[0]}`;
  return (
    <strong>
      <Names names={names} seats={winners} /> {winners.length > 1 ? "tie" : "wins"}
      {margin}.
    </strong>
  );
}
