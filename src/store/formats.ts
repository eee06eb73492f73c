// The formats in which sessions are stored. To change a shape in session/state.ts, add an upgrade here.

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

const UPGRADES = [FROM_1];

/** The format that this release writes. */
export const FORMAT = UPGRADES.length + 1;

export function upgrade<T>(part: keyof Upgrade, stored: object, format: number): T {
  return UPGRADES.slice(format - 1).reduce((value, step) => step[part](value as never), stored) as T;
}
