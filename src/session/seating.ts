import type { Game, Kind } from "../games/game";
import { hashToken } from "./access";
import { isRefusal, type Refusal, refuseField } from "./refusal";
import { type Grant, type Player, seatsOfKind, type Table } from "./state";

interface SeatWish {
  name?: string | null;
  kind?: Kind | null;
}

export interface Wishes {
  players?: SeatWish[] | null;
  opponent?: Kind | null;
  totalRounds?: number | null;
}

/** A new table, and the only copy of its tokens. */
export interface Seating {
  table: Table;
  token: string;
  yourSeats: number[];
  invites: { seat: number; token: string }[];
}

export function layTable(game: Game, wishes: Wishes, newToken: () => string): Seating | Refusal {
  const players = seatPlayers(game, wishes);
  if (isRefusal(players)) return players;

  const token = newToken();
  const yourSeats = seatsOfKind(players, "human");
  const invites = seatsOfKind(players, "open").map((seat) => ({ seat, token: newToken() }));
  const grants: Grant[] = [
    { tokenHash: hashToken(token), role: "creator", seats: yourSeats },
    ...invites.map(
      (invite): Grant => ({ tokenHash: hashToken(invite.token), role: "invite", seats: [invite.seat] }),
    ),
  ];
  const totalRounds = wishes.totalRounds ?? game.totalRounds;
  return { table: { game: game.id, players, totalRounds, grants }, token, yourSeats, invites };
}

export function defaultPersonName(seat: number): string {
  return `Player ${seat + 1}`;
}

function seatPlayers(game: Game, { players, opponent }: Wishes): Player[] | Refusal {
  const wishes = players ?? [];
  if (wishes.length > game.seats.length) {
    const seats = game.seats.length === 1 ? "one seat" : `${game.seats.length} seats`;
    return refuseField(
      "/players",
      `${game.name} has ${seats}, but \`players\` lists ${wishes.length}. List fewer.`,
    );
  }
  if (opponent && game.seats.length < 2) {
    return refuseField(
      "/opponent",
      `${game.name} has one seat, so it has no opponent. Leave \`opponent\` out.`,
    );
  }

  const seated: Player[] = [];
  for (const seat of game.seats.keys()) {
    const player = fillSeat(game, seat, wishes[seat], seat === 1 ? opponent : null);
    if (isRefusal(player)) return player;
    seated.push(player);
  }
  return seated.map(({ name, kind }, seat) => ({ name: name ?? defaultName(seated, kind, seat), kind }));
}

function fillSeat(game: Game, seat: number, wish?: SeatWish, opponent?: Kind | null): Player | Refusal {
  if (opponent && wish?.kind && opponent !== wish.kind) {
    return refuseField(
      "/opponent",
      `\`opponent\` says ${opponent}, but \`players\` makes seat ${seat} ${wish.kind}. Give only one of them.`,
    );
  }
  const allowed = game.seats[seat] ?? [];
  const usual = wish || seat === 0 ? "human" : "computer";
  const kind = wish?.kind ?? opponent ?? (allowed.includes(usual) ? usual : (allowed[0] ?? usual));
  if (!allowed.includes(kind)) {
    return refuseField(
      wish?.kind ? `/players/${seat}/kind` : "/opponent",
      `In ${game.name}, seat ${seat} cannot be ${kind}. Make it ${allowed.join(" or ")}, or leave the kind out.`,
    );
  }
  if (kind === "open" && wish?.name) {
    return refuseField(
      `/players/${seat}`,
      "An open seat takes no name. Leave it out: whoever joins gives their own.",
    );
  }
  return { name: wish?.name ?? null, kind };
}

function defaultName(players: Player[], kind: Kind, seat: number): string | null {
  if (kind === "open") return null;
  if (kind === "human") return defaultPersonName(seat);
  return seatsOfKind(players, "computer").length > 1 ? `Computer ${seat + 1}` : "The computer";
}
