import { useEffect, useState } from "preact/hooks";
import type { Match } from "../../match/state";
import type { Standing } from "./standing";

/** Long enough to read a round. */
const STEP_MS = 3000;

export interface Replay {
  standing: Standing;
  isPaused: boolean;
  togglePause(): void;
  step(): void;
  skip(): void;
}

/** Computers finish as their session is created. This shows their rounds one by one, and then gives null. */
export function useReplay({ session, rounds }: Match, isCreatedHere: boolean): Replay | null {
  const [shown, setShown] = useState(1);
  const [isPaused, setPaused] = useState(false);
  const isBetweenComputers = isCreatedHere && session?.status === "finished" && session.version === 1;
  const total = isBetweenComputers ? session.roundsPlayed : 0;
  const lastRound = rounds[shown] ?? null;

  useEffect(() => {
    if (shown >= total || isPaused || !lastRound) return;
    const timer = setTimeout(() => setShown(shown + 1), STEP_MS);
    return () => clearTimeout(timer);
  }, [shown, total, isPaused, lastRound]);

  if (!session || shown >= total) return null;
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
    isPaused,
    togglePause: () => setPaused(!isPaused),
    step() {
      setPaused(true);
      setShown(shown + 1);
    },
    skip: () => setShown(total),
  };
}
