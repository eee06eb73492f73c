// The formats in which sessions are stored. To change a shape in session/state.ts, add an upgrade here.
// An upgrade calls no live code, whose words may come to mean something else.

/** Each part takes a stored value of one format, and gives it in the next. */
interface Upgrade {
  table(table: never): object;
  progress(progress: never): object;
  round(round: never): object;
}

interface SeatTo4 {
  name: string | null;
  kind: "human" | "computer" | "open";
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
  table: (table: { players: SeatTo4[]; grants: { seats: number[] }[] }) => ({
    ...table,
    players: table.players.map((player, seat) => ({
      ...player,
      id: player.name === null && player.kind !== "open" ? null : seat + 1,
    })),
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

interface Person4 {
  id: number;
  name: string | null;
  earlierWins: number;
}

interface Table4 {
  players: (SeatTo4 & Person4)[];
  bench: Person4[];
  grants: { role: string; tokenHash: string; ids: number[] }[];
  maxPlayers: number | null;
  hosts: string | null;
  isRematch: boolean;
}

/** Format 5 has standings, one kind of lobby and no open seats. A game that waited for one starts when it is next opened. */
const FROM_4: Upgrade = {
  table({ maxPlayers, hosts, isRematch: _, ...table }: Table4) {
    const codeHash = hosts && table.grants.find(({ role }) => role === "lobby")?.tokenHash;
    const tokenOf = (id: number) =>
      table.grants.find(({ ids }) => ids.length === 1 && ids[0] === id)?.tokenHash ?? null;
    return {
      ...table,
      earlierWinners: [...table.players, ...table.bench]
        .filter(({ earlierWins }) => earlierWins > 0)
        .map(({ id, name, earlierWins }) => ({ id, name, wins: earlierWins, tokenHash: tokenOf(id) }))
        .sort((a, b) => b.wins - a.wins || a.id - b.id),
      bench: table.bench.map(({ earlierWins: _, ...person }) => person),
      players: table.players.map(({ earlierWins: _, ...player }, seat) =>
        player.kind === "open" ? { ...player, kind: "human", name: `Player ${seat + 1}` } : player,
      ),
      lobby: maxPlayers && { hosts: hosts ?? "creator", maxPlayers, codeHash },
      grants: table.grants.map((grant) => (grant.role === "invite" ? { ...grant, role: "guest" } : grant)),
    };
  },
  progress({
    rematch,
    ...progress
  }: {
    status: string;
    rematch: { choices: { without: number[] | null } } | null;
  }) {
    const { without, ...choices } = rematch?.choices ?? {};
    const droppedSeats = without ?? undefined;
    const hasResult = progress.status === "finished";
    return {
      ...progress,
      hasResult,
      droppedMoves: [],
      renamedAt: {},
      rematch: rematch && { ...rematch, choices, droppedSeats },
    };
  },
  round: (round: object) => round,
};

interface Table5 {
  earlierWinners: { tokenHash: string | null }[];
  grants: { tokenHash: string; ids: number[] }[];
}

/** Format 6 knows who is out, and which round was dropped. With neither, a stored game keeps its result. */
const FROM_5: Upgrade = {
  // Release 2.0 stored a shared token with each of its people's wins, when it upgraded a table of format 4.
  table(table: Table5) {
    const isShared = (hash: string | null) =>
      table.grants.some(({ tokenHash, ids }) => tokenHash === hash && ids.length > 1);
    const earlierWinners = table.earlierWinners.map((winner) =>
      isShared(winner.tokenHash) ? { ...winner, tokenHash: null } : winner,
    );
    return { ...table, earlierWinners };
  },
  progress: (progress: object) => ({ ...progress, droppedRound: null, outSeats: [] }),
  round: (round: object) => round,
};

const UPGRADES = [FROM_1, FROM_2, FROM_3, FROM_4, FROM_5];

/** The format that this release writes. */
export const FORMAT = UPGRADES.length + 1;

export function upgrade<T>(part: keyof Upgrade, stored: object, format: number): T {
  return UPGRADES.slice(format - 1).reduce((value, step) => step[part](value as never), stored) as T;
}
