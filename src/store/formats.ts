// The formats in which sessions are stored. To change a shape in session/state.ts, add an upgrade here.

import { isEmpty, type NamedSeat } from "../session/seats";

/** Each part takes a stored value of one format, and gives it in the next. */
interface Upgrade {
  table(table: never): object;
  progress(progress: never): object;
  round(round: never): object;
}

/** Format 2 has turns, targets and lobbies. */
const FROM_1: Upgrade = {
  table: (table: { players: object[] }) => ({
    ...table,
    players: table.players.map((player) => ({ ...player, left: null })),
    targetScore: null,
    maxPlayers: null,
    isRematch: false,
  }),
  progress: (progress: object) => ({ ...progress, partialRound: null }),
  round: ({ proof, ...round }: { proof: object; rolls: object[] }) => ({
    ...round,
    proofs: [{ ...proof, rollCount: round.rolls.length }],
  }),
};

/** Format 3 has hosts, stand-ins, series and rolling together. */
const FROM_2: Upgrade = {
  table: (table: { players: object[] }) => ({
    ...table,
    players: table.players.map((player) => ({ ...player, earlierWins: 0 })),
    hosts: null,
    previousId: null,
    place: 0,
  }),
  progress: (progress: { partialRound: object | null; rematch: object | null }) => ({
    ...progress,
    rollsTogether: false,
    partialRound: progress.partialRound && { ...progress.partialRound, standIns: [] },
    rematch: progress.rematch && {
      ...progress.rematch,
      choices: { game: null, totalRounds: null, targetScore: null, without: null },
    },
  }),
  round: (round: object) => ({ ...round, standIns: [] }),
};

/** Format 4 has ids, the bench and lineups. */
const FROM_3: Upgrade = {
  table: (table: { players: NamedSeat[]; grants: { seats: number[] }[] }) => ({
    ...table,
    players: table.players.map((player, seat) => ({ ...player, id: isEmpty(player) ? null : seat + 1 })),
    bench: [],
    lastId: table.players.length,
    grants: table.grants.map(({ seats, ...grant }) => ({ ...grant, ids: seats.map((seat) => seat + 1) })),
  }),
  progress: ({ rematch, ...progress }: { rematch: { choices: object } | null }) => ({
    ...progress,
    rematch: rematch && { ...rematch, choices: { ...rematch.choices, lineup: null } },
  }),
  round: (round: object) => round,
};

const UPGRADES = [FROM_1, FROM_2, FROM_3];

/** The format that this release writes. */
export const FORMAT = UPGRADES.length + 1;

export function upgrade<T>(part: keyof Upgrade, stored: object, format: number): T {
  return UPGRADES.slice(format - 1).reduce((value, step) => step[part](value as never), stored) as T;
}
