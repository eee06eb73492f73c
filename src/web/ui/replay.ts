import { useEffect, useState } from "preact/hooks";
import type { Match } from "../client/match";
import type { Standing } from "./standing";

const SLOWEST_STEP_MS = 1500;
const LONGEST_REPLAY_MS = 9000;

interface Replay {
  standing: Standing;
  skip(): void;
}

/** Two computers finish as the session is created. This shows their rounds one by one, and then gives null. */
export function useReplay({ session, record, isCreatedHere }: Match): Replay | null {
  const [shown, setShown] = useState(1);
  const isSimulation = isCreatedHere && session?.players.every((player) => player.kind === "computer");
  const total = isSimulation ? (session?.roundsPlayed ?? 0) : 0;

  useEffect(() => {
    if (shown >= total) return;
    const timer = setTimeout(() => setShown(shown + 1), Math.min(SLOWEST_STEP_MS, LONGEST_REPLAY_MS / total));
    return () => clearTimeout(timer);
  }, [shown, total]);

  if (!session || shown >= total) return null;
  const lastRound = record?.rounds.find((round) => round.number === shown) ?? null;
  const players = session.players.map((player) => ({
    ...player,
    score: lastRound?.scores[player.seat] ?? 0,
  }));
  return {
    standing: {
      ...session,
      status: "playing",
      players,
      roundsPlayed: shown,
      leaders: [],
      winners: [],
      lastRound,
    },
    skip: () => setShown(total),
  };
}
