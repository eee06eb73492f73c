// The table of a rematch: who comes along, with their wins, and to which game.

import { isFixed, lengthFor } from "../games/length";
import { type AnyGame, gameById } from "../games/registry";
import { seatsWhere } from "../games/scores";
import { emptyLeftSeats } from "./lobby";
import { noSuchSeat } from "./named-seat";
import { type Refusal, refuseField } from "./refusal";
import { checkTarget, seatLimit } from "./seating";
import { hasSeveralPeople } from "./seats";
import type { Choices, Seat, State, Table } from "./state";
import { viewOf } from "./view";

/** `id` is the ended session's. */
export function nextTable(id: string, state: State, choices: Choices): Table | Refusal {
  const ended = state.table;
  const game = gameById(choices.game ?? ended.game);
  const refusal = checkWithout(ended, choices.without) ?? checkTarget(game, choices.targetScore);
  if (refusal) return refusal;

  const results = viewOf(id, state).players;
  const players = ended.players.map((player, seat): Seat => {
    const left = player.left ?? (choices.without?.includes(seat) ? "removed" : null);
    return { ...player, left, earlierWins: results[seat]?.wins ?? 0 };
  });
  const table = emptyLeftSeats({
    ...ended,
    players,
    isRematch: true,
    previousId: id,
    place: ended.place + 1,
  });
  const asked = { totalRounds: choices.totalRounds, targetScore: choices.targetScore };
  if (game.id === ended.game) return isFixed(asked) ? { ...table, ...asked } : table;

  const moved = atAnotherGame(table, game);
  const length = lengthFor(asked, game.length, hasSeveralPeople(moved.players, moved.maxPlayers));
  return checkFit(moved, game) ?? { ...moved, ...length };
}

function checkWithout({ players, maxPlayers }: Table, without: number[] | null): Refusal | null {
  if (without === null) return null;
  if (maxPlayers === null)
    return refuseField("/without", "Players can sit out only in a lobby. Leave `without` out.");
  const unknown = without.find((seat) => !players[seat]);
  return unknown === undefined ? null : noSuchSeat("/without", unknown);
}

/** The other game may have fewer seats, so the empty ones go and the rest close up. */
function atAnotherGame(table: Table, game: AnyGame): Table {
  const kept = seatsWhere(table.players, ({ left }) => !left);
  return {
    ...table,
    game: game.id,
    players: table.players.filter(({ left }) => !left),
    maxPlayers: table.maxPlayers === null ? null : game.seatCount.lobbyMax,
    grants: table.grants.map((grant) => ({ ...grant, seats: grant.seats.map((seat) => kept.indexOf(seat)) })),
  };
}

function checkFit({ players, maxPlayers }: Table, game: AnyGame): Refusal | null {
  const { min, max } = game.seatCount;
  const most = maxPlayers ?? max;
  if (players.length > most) {
    const fix = maxPlayers === null ? "" : ", or list who sits out in `without`";
    return refuseField(
      "/game",
      `${game.name} has ${seatLimit(min, most)}, and ${players.length} would play. Choose another game${fix}.`,
    );
  }
  // More can join a lobby.
  if (maxPlayers === null && players.length < min)
    return refuseField(
      "/game",
      `${game.name} needs ${min} players, and this table has ${players.length}. Choose another game.`,
    );
  if (players[0]?.kind === "computer" && !game.computerMayStart)
    return refuseField("/game", `In ${game.name}, seat 0 cannot be a computer. Choose another game.`);
  return null;
}
