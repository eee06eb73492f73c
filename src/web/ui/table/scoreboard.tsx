import type { JSX } from "preact";
import type { Player } from "../../../api/types";
import { countPeople, withoutEmpty } from "../../../session/seats";
import { numberText } from "../../drawings/change";
import { awaySeats, isAcrossDevices, yourSeats } from "../../match/read";
import { Name } from "../common/names";
import type { Scene } from "./scene";
import { MOST_IN_ORDER } from "./standing";

/** On a projector, a longer name is set smaller so that two lines of it fit. */
const SHORT_NAME = 11;

export function Scoreboard(scene: Scene): JSX.Element {
  const { standing, names, match } = scene;
  const players = withoutEmpty(standing.players);
  const size = players.length <= 2 ? "pair" : players.length <= MOST_IN_ORDER ? "group" : "crowd";
  if (size === "crowd") players.sort((a, b) => b.score - a.score);
  const yours = isAcrossDevices(match) ? yourSeats(match) : [];
  const awaited = countPeople(players) > 1 ? (standing.next?.waitingFor ?? []) : [];
  // After the end it matters only to those who could play again.
  const away = standing.next || (match.pass && !match.session?.rematchId) ? awaySeats(match) : [];

  return (
    // A crowd scrolls on a phone, which a keyboard can do only where it can focus.
    <ul
      class={`scoreboard ${size}`}
      aria-label="Scores"
      tabIndex={size === "crowd" ? 0 : undefined}
      style={{ "--rows": Math.ceil(players.length / 4) }}
    >
      {players.map((player) => {
        const { seat, score, left } = player;
        const absence = left ? (left === "quit" ? "left" : "removed") : away.includes(seat) && "away";
        const marks = [
          yours.includes(seat) && "yours",
          awaited.includes(seat) && "awaited",
          absence && "absent",
          (names[seat] ?? "").length > SHORT_NAME && "long",
          players.length > 1 && standing.winners.includes(seat) && "winner",
        ];
        return (
          <li key={seat} class={marks.filter(Boolean).join(" ")}>
            {size === "crowd" && (
              <span class="rank">{players.findIndex((other) => other.score === score) + 1}</span>
            )}
            <Name of={names[seat]} />
            <p class="standing">
              {awaited.includes(seat) && <span class="unseen">is awaited</span>}
              {yours.includes(seat) && <span class="tag">you</span>}
              {absence && <span class="tag">{absence}</span>}
              {size !== "crowd" && <LeadBadge {...scene} player={player} />}
              <b key={score} class={score ? "score settle" : "score"}>
                {numberText(score)}
              </b>
            </p>
          </li>
        );
      })}
    </ul>
  );
}

function LeadBadge({ standing, player }: Scene & { player: Player }): JSX.Element | null {
  const { players, leaders, status } = standing;
  if (players.length < 2 || `${leaders}` !== `${player.seat}` || status === "abandoned") return null;
  return <span class="badge">{status === "finished" ? "Winner" : "Leads"}</span>;
}
