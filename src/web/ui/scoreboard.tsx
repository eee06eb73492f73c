import type { JSX } from "preact";
import { numberText } from "../drawings/change";
import { namesOf, type Standing } from "./standing";

export function Scoreboard({ standing }: { standing: Standing }): JSX.Element {
  const names = namesOf(standing);
  return (
    <ul class="scoreboard" aria-label="Scores">
      {standing.players.map(({ seat, score }) => (
        <li key={seat}>
          <bdi>{names[seat]}</bdi>
          <p key={standing.roundsPlayed} class={standing.lastRound ? "settle" : ""}>
            <b class="score">{numberText(score)}</b> <Badge standing={standing} seat={seat} />
          </p>
        </li>
      ))}
    </ul>
  );
}

function Badge({ standing, seat }: { standing: Standing; seat: number }): JSX.Element | null {
  const { players, leaders, status, next } = standing;
  const people = players.filter((player) => player.kind === "human");
  if (next && people.length > 1 && !next.waitingFor.includes(seat))
    return <span class="badge plain">Guessed</span>;
  if (players.length < 2 || leaders.length !== 1 || leaders[0] !== seat || status === "abandoned")
    return null;
  return <span class="badge">{status === "finished" ? "Winner" : "Leads"}</span>;
}
