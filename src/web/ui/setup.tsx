// The choices before a game's first move, and the request that they make.

import type { JSX } from "preact";
import type { GameInfo, Session } from "../../api/types";
import { drawingOf } from "../drawings";
import { NameField } from "./name-field";
import type { Standing } from "./standing";

type Kind = Session["players"][number]["kind"];

const MODES = {
  computer: { label: "Me and the computer", kinds: ["human", "computer"] },
  device: { label: "Two on this device", kinds: ["human", "human"] },
  invite: { label: "Invite a friend", kinds: ["human", "open"] },
  simulation: { label: "Watch two computers", kinds: ["computer", "computer"] },
} satisfies Record<string, { label: string; kinds: Kind[] }>;

export type Mode = keyof typeof MODES;

export interface Setup {
  mode: Mode;
  /** By seat. Empty for the default name. */
  names: string[];
  totalRounds?: number;
}

/** The setup that would make this session again. */
export function setupOf({ players, totalRounds }: Session, earlier: Setup): Setup {
  const modes = Object.keys(MODES) as Mode[];
  const mode =
    modes.find((key) => players.every(({ seat, kind }) => MODES[key].kinds[seat] === kind)) ?? "computer";
  const names = [0, 1].map((seat) => {
    const player = players[seat];
    if (player?.kind !== "human") return earlier.names[seat] ?? "";
    return player.name === defaultName(mode, seat) ? "" : (player.name ?? "");
  });
  return { mode, names, totalRounds: totalRounds ?? undefined };
}

export function requestFor(game: GameInfo, setup: Setup): object {
  return { game: game.id, players: seatsOf(game, setup), totalRounds: setup.totalRounds };
}

/** How the table looks before it has a session. */
export function previewOf(game: GameInfo, setup: Setup): Standing {
  const players = seatsOf(game, setup).map(({ name, kind }, seat) => {
    return { seat, kind, score: 0, name: kind === "open" ? null : (name ?? defaultName(setup.mode, seat)) };
  });
  const totalRounds = setup.totalRounds ?? game.totalRounds;
  return {
    status: "playing",
    players,
    roundsPlayed: 0,
    totalRounds,
    leaders: [],
    winners: [],
    lastRound: null,
    next: null,
  };
}

function seatsOf(game: GameInfo, { mode, names }: Setup): { kind: Kind; name?: string }[] {
  const kinds: Kind[] = MODES[mode].kinds.slice(0, game.seatCount.max);
  return kinds.map((kind, seat) => ({ kind, name: (kind === "human" && names[seat]?.trim()) || undefined }));
}

function defaultName(mode: Mode, seat: number): string {
  if (MODES[mode].kinds[seat] !== "computer") return `Player ${seat + 1}`;
  return mode === "simulation" ? `Computer ${seat + 1}` : "The computer";
}

interface Props {
  game: GameInfo;
  setup: Setup;
  onChange(setup: Setup): void;
}

export function SetupFields({ game, setup, onChange }: Props): JSX.Element {
  const people = seatsOf(game, setup).flatMap(({ kind }, seat) => (kind === "human" ? [seat] : []));
  return (
    <div class="setup">
      {drawingOf(game.id).offersOpponents && (
        <fieldset class="modes">
          <legend>Who plays?</legend>
          {(Object.keys(MODES) as Mode[]).map((mode) => (
            <label key={mode}>
              <input
                type="radio"
                name="mode"
                checked={mode === setup.mode}
                onChange={() => onChange({ ...setup, mode })}
              />
              {MODES[mode].label}
            </label>
          ))}
        </fieldset>
      )}
      <div class="row">
        {people.map((seat) => (
          <NameField
            key={seat}
            label={seat === 0 ? "Your name" : "Second player"}
            value={setup.names[seat] ?? ""}
            onInput={(name) => onChange({ ...setup, names: setup.names.with(seat, name) })}
          />
        ))}
      </div>
    </div>
  );
}
