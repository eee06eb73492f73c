// The table of a rematch: who comes along, with their wins, and to which game.

import { isFixed, lengthFor } from "../games/length";
import { type AnyGame, gameById } from "../games/registry";
import { lineupSize, seatsInNext, whyUnfit } from "./fit";
import { emptyLeftSeats, freeSeat } from "./lobby";
import { noSuchSeat } from "./named-person";
import { checkTarget } from "./new-table";
import { peopleAt, stillAt } from "./people";
import { isRefusal, type Refusal, refuseField } from "./refusal";
import { hasSeveralPeople, presentOf } from "./seats";
import { type Benched, type Choices, newSeat, type Seat, type State, type Table } from "./state";
import { viewOf } from "./view";

type Seating = Pick<Table, "players" | "bench">;

/** `id` is the ended session's. */
export function nextTable(id: string, state: State, choices: Choices): Table | Refusal {
  const ended = state.table;
  const game = gameById(choices.game ?? ended.game);
  const refusal =
    checkLineup(ended, choices, game) ??
    checkWithout(ended, choices.without) ??
    checkTarget(game, choices.targetScore);
  if (refusal) return refusal;

  const results = viewOf(id, state).players;
  const players = ended.players.map((player, seat): Seat => {
    const left = player.left ?? (choices.without?.includes(seat) ? "removed" : null);
    return { ...player, left, earlierWins: results[seat]?.wins ?? 0 };
  });
  const staying = emptyLeftSeats({ ...ended, players });
  const seating = choices.lineup ? seatLineup(staying, choices.lineup) : seatInOrder(staying, game);
  if (isRefusal(seating)) return seating;

  const maxPlayers = ended.maxPlayers && seatsInNext(ended, game);
  const series = { isRematch: true, previousId: id, place: ended.place + 1 };
  const table = { ...staying, ...seating, ...series, game: game.id, maxPlayers };
  const asked = { totalRounds: choices.totalRounds, targetScore: choices.targetScore };
  if (game.id === ended.game && !isFixed(asked)) return table;
  return { ...table, ...lengthFor(asked, game.length, hasSeveralPeople(table.players, maxPlayers)) };
}

function checkWithout({ players, maxPlayers }: Table, without: number[] | null): Refusal | null {
  if (without === null) return null;
  if (maxPlayers === null)
    return refuseField("/without", "Players can sit out only in a lobby. Leave `without` out.");
  const unknown = without.find((seat) => !players[seat]);
  return unknown === undefined ? null : noSuchSeat("/without", unknown);
}

function checkLineup(table: Table, { lineup, without }: Choices, game: AnyGame): Refusal | null {
  if (lineup === null) return null;
  const wrong = (detail: string) => refuseField("/lineup", detail);
  if (!table.hosts)
    return wrong("Only a table that was created with `hosts` has a bench. Leave `lineup` out.");
  if (without) return wrong("Send `lineup` or `without`, but not both.");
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
    ({ id, name, earlierWins }): Benched => ({ id, name: name ?? "", earlierWins, isLatecomer: false }),
  );
  const queue = [...table.bench, ...seated];
  return {
    players: lineup.flatMap((id) => queue.filter((person) => person.id === id).map(seatFor)),
    bench: queue.filter(({ id }) => !lineup.includes(id)),
  };
}

/** The players stay, and the bench fills the free seats. */
function seatInOrder(table: Table, game: AnyGame): Seating | Refusal {
  const unfit = whyUnfit(table, game);
  if (unfit) return refuseField("/game", unfit);
  const present = presentOf(table.players);
  // Another game may have fewer seats, so the empty ones go and the rest close up.
  const players = game.id === table.game ? [...table.players] : present;
  const freeCount = seatsInNext(table, game) - present.length;
  for (const person of table.bench.slice(0, freeCount)) players[freeSeat(players)] = seatFor(person);
  return { players, bench: table.bench.slice(freeCount) };
}

function seatFor({ id, name, earlierWins }: Benched): Seat {
  return { ...newSeat(id, name, "human"), earlierWins };
}
