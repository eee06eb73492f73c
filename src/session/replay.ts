// Plays a whole game from given dice, by the turns that a session takes. Nothing here is random or stored.

import * as z from "zod";
import type { Occupant, ScoredPlay } from "../games/game";
import { type AnyGame, gameInfoSchema, type Roll } from "../games/registry";
import { leadersOf } from "../games/scores";
import { addTurn } from "../games/turns";
import { seatLimit } from "./fit";
import { defaultName } from "./names";
import { roundSchema, seatListSchema } from "./public";
import { type Refusal, refuseField } from "./refusal";
import { pageText } from "./transcript";

export const replaySchema = z.object({
  game: gameInfoSchema.shape.id,
  players: z.array(z.object({ seat: z.int(), name: z.string(), score: z.int() })),
  rounds: z.array(roundSchema.omit({ proofs: true, standIns: true })),
  scores: z.array(z.int()).describe("Each seat's final score."),
  winners: seatListSchema.describe("The seats with the highest score."),
});

export type Replay = z.infer<typeof replaySchema>;

/** Every list is in playing order. */
export interface Script {
  players: string[];
  /** The faces of each roll. */
  dice: number[][];
  guesses: string[];
}

export function replay(game: AnyGame, script: Script): Replay | Refusal {
  // A seat that is not listed gets the name that it would have in a session.
  const names = Array.from(
    { length: Math.max(script.players.length, game.seatCount.min) },
    (_, seat) => script.players[seat] ?? defaultName(["human", "computer"], seat),
  );
  const refusal = checkScript(game, { ...script, players: names });
  if (refusal) return refusal;

  const rounds = playRounds(game, names.length, script);
  const scores = rounds.at(-1)?.scores ?? [];
  const players = names.map((name, seat) => ({ seat, name, score: scores[seat] ?? 0 }));
  return { game: game.id, players, rounds, scores, winners: leadersOf(scores) };
}

/** The transcript of the finished session that would have had these rounds. */
export function replayText({ game, players, rounds, winners }: Replay): string {
  const session = {
    game,
    status: "finished" as const,
    hasResult: true,
    players: players.map((player) => ({ ...player, id: player.seat + 1, left: null })),
    leaders: winners,
    winners,
    roundsPlayed: rounds.length,
    partialRound: null,
    droppedRound: null,
    hosts: null,
    bench: [],
    standings: [],
    previousId: null,
  };
  return pageText(
    session,
    rounds.map((round) => ({ ...round, standIns: [] })),
  );
}

function checkScript(game: AnyGame, { players, dice, guesses }: Script): Refusal | null {
  const { min, lobbyMax } = game.seatCount;
  if (players.length > lobbyMax) {
    return refuseField(
      "/players",
      `${game.name} has ${seatLimit(min, lobbyMax)}, but \`players\` lists ${players.length}. List fewer players.`,
    );
  }
  const wrong = dice.findIndex((faces) => faces.length !== game.dicePerRoll);
  if (wrong >= 0) {
    return refuseField(
      `/dice/${wrong}`,
      `${game.name} rolls ${game.dicePerRoll} dice, but roll ${wrong + 1} in \`dice\` has ${dice[wrong]?.length}. Give each roll as one entry, with a face for each die.`,
    );
  }
  if (game.move === "guess") {
    const needed = dice.length * players.length;
    if (guesses.length === needed) return null;
    return refuseField(
      "/guesses",
      `Each of the ${players.length} players guesses once for each roll. \`dice\` has ${dice.length}, so \`guesses\` needs ${needed}, but has ${guesses.length}.`,
    );
  }
  if (guesses.length > 0)
    return refuseField("/guesses", `${game.name} has no guesses. Leave \`guesses\` out.`);
  if (dice.length % players.length === 0) return null;
  const needed = Math.ceil(dice.length / players.length) * players.length;
  return refuseField(
    "/dice",
    `Each of the ${players.length} players rolls once in a round. To fill the last round, \`dice\` needs ${needed} rolls, but has ${dice.length}.`,
  );
}

function playRounds(game: AnyGame, playerCount: number, script: Script): ScoredPlay<Roll>[] {
  // All count as people, since a computer would guess by a die of its own.
  const occupants: Occupant[] = Array(playerCount).fill("person");
  const faces = script.dice.flat();
  const draw = () => faces.shift() ?? 0;
  const rounds: ScoredPlay<Roll>[] = [];
  while (faces.length > 0) {
    const guesses = script.guesses.slice(rounds.length * playerCount, (rounds.length + 1) * playerCount);
    let round: ScoredPlay<Roll> | null = null;
    for (let movers = game.movers(occupants, round); movers; movers = game.movers(occupants, round)) {
      const play = game.playTurn(draw, { occupants, movers, standIns: [], guesses });
      round = addTurn(round, play, rounds.at(-1) ?? null);
    }
    if (round) rounds.push(round);
  }
  return rounds;
}
