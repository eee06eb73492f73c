// The table of a rematch: who comes along, with their wins, and to which game.

import { isFixed, lengthFor } from "../games/length";
import { type AnyGame, gameById } from "../games/registry";
import { lineupSize, seatsInNext, whyUnfit } from "./fit";
import { emptyLeftSeats, freeSeat } from "./lobby";
import { checkTarget } from "./new-table";
import { peopleAt, stillAt } from "./people";
import type { View } from "./public";
import { type Refusal, refuseField } from "./refusal";
import { hasSeveralPeople, presentOf } from "./seats";
import { winnersToRemember } from "./standings";
import {
  type Benched,
  type Choices,
  newSeat,
  type Rematch,
  type Seat,
  type State,
  type Table,
} from "./state";
import { viewOf } from "./view";

type Seating = Pick<Table, "players" | "bench">;

/** `id` is the ended session's. */
export function nextTable(id: string, state: State, { choices, droppedSeats }: Rematch): Table | Refusal {
  const ended = viewOf(id, state);
  const game = gameById(choices.game ?? ended.game);
  const refusal = checkLineup(ended, choices, game) ?? checkTarget(game, choices.targetScore);
  if (refusal) return refusal;

  const players = state.table.players.map(
    (player, seat): Seat =>
      droppedSeats?.includes(seat) ? { ...player, left: player.left ?? "removed" } : player,
  );
  const earlierWinners = winnersToRemember(ended.standings, state.table);
  const staying = emptyLeftSeats({ ...state.table, players, earlierWinners });
  const unfit = !choices.lineup && whyUnfit({ ...ended, players }, game);
  if (unfit) return refuseField("/game", unfit);
  const maxPlayers = seatsInNext(ended, game);
  const seating = choices.lineup
    ? seatLineup(staying, choices.lineup)
    : seatInOrder(staying, game, maxPlayers);

  const lobby = staying.lobby && { ...staying.lobby, maxPlayers };
  const table = { ...staying, ...seating, game: game.id, lobby, previousId: id, place: staying.place + 1 };
  const asked = { totalRounds: choices.totalRounds, targetScore: choices.targetScore };
  if (game.id === ended.game && !isFixed(asked)) return table;
  return { ...table, ...lengthFor(asked, game.length, hasSeveralPeople(table.players, lobby !== null)) };
}

function checkLineup(table: View, { lineup }: Choices, game: AnyGame): Refusal | null {
  if (lineup === null) return null;
  const wrong = (detail: string) => refuseField("/lineup", detail);
  if (!table.hosts)
    return wrong("Only a table that was created with `hosts` has a bench. Leave `lineup` out.");
  const repeated = lineup.find((id, index) => lineup.indexOf(id) < index);
  if (repeated) return wrong(`\`lineup\` has the id ${repeated} twice. List each person once.`);
  const present = stillAt(table, lineup);
  const absent = lineup.find((id) => !present.includes(id));
  if (absent)
    return wrong(`Nobody at the table has the id ${absent}. Take ids from \`players\` and \`bench\`.`);
  const size = lineupSize(table, game);
  if (lineup.length === size) return null;
  return wrong(
    `${size} can play ${game.name} at this table, but \`lineup\` lists ${lineup.length}. List ${size}.`,
  );
}

function seatLineup(table: Table, lineup: number[]): Seating {
  const seated = peopleAt({ players: table.players, bench: [] }).map(
    ({ id, name }): Benched => ({ id, name: name ?? "", isLatecomer: false }),
  );
  const queue = [...table.bench, ...seated];
  return {
    players: lineup.flatMap((id) => queue.filter((person) => person.id === id).map(seatFor)),
    bench: queue.filter(({ id }) => !lineup.includes(id)),
  };
}

/** The players stay, and the bench fills the free seats. */
function seatInOrder(table: Table, game: AnyGame, seatCount: number): Seating {
  const present = presentOf(table.players);
  // Another game may have fewer seats, so the empty ones go and the rest close up.
  const players = game.id === table.game ? [...table.players] : present;
  const freeCount = seatCount - present.length;
  for (const person of table.bench.slice(0, freeCount)) players[freeSeat(players)] = seatFor(person);
  return { players, bench: table.bench.slice(freeCount) };
}

function seatFor({ id, name }: Benched): Seat {
  return newSeat(id, name, "human");
}
