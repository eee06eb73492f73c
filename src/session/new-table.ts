// Turns a request for a new session into a table, with its tokens.

import type { Kind } from "../games/game";
import { lengthFor } from "../games/length";
import type { AnyGame } from "../games/registry";
import { seatsWhere } from "../games/scores";
import { hashToken } from "./access";
import { drawCode } from "./code";
import { seatLimit } from "./fit";
import { defaultName } from "./names";
import type { Hosts } from "./permissions";
import { isRefusal, type Refusal, refuseField } from "./refusal";
import { hasSeveralPeople } from "./seats";
import { type Grant, newSeat, type Table } from "./state";

interface SeatRequest {
  name?: string | null;
  kind?: Kind | null;
}

export interface TableRequest {
  players?: SeatRequest[] | null;
  opponent?: Kind | null;
  maxPlayers?: number | null;
  hosts?: Hosts | null;
  totalRounds?: number | null;
  targetScore?: number | null;
}

/** A new table, and the only copy of its tokens. */
export interface NewTable {
  table: Table;
  token: string;
  yourSeats: number[];
  yourIds: number[];
  invites: { seat: number; token: string }[];
  /** With `hosts`, it is the code. */
  lobbyToken: string | null;
}

export function layTable(game: AnyGame, request: TableRequest, newToken: () => string): NewTable | Refusal {
  const { hosts = null, totalRounds = null, targetScore = null } = request;
  const maxPlayers = request.maxPlayers ?? (hosts && game.seatCount.lobbyMax);
  const kinds = maxPlayers === null ? kindsAtTable(game, request) : kindsInLobby(game, request, maxPlayers);
  if (isRefusal(kinds)) return kinds;
  const badTarget = checkTarget(game, targetScore);
  if (badTarget) return badTarget;

  const players = kinds.map((kind, seat) =>
    newSeat(firstId(seat), request.players?.[seat]?.name ?? defaultName(kinds, seat), kind),
  );
  const token = newToken();
  const yourSeats = seatsWhere(kinds, (kind) => kind === "human");
  const yourIds = yourSeats.map(firstId);
  const invites = seatsWhere(kinds, (kind) => kind === "open").map((seat) => ({ seat, token: newToken() }));
  const lobbyToken = hosts ? drawCode(newToken) : maxPlayers === null ? null : newToken();
  const grants = [
    grantTo(token, "creator", yourIds),
    ...invites.map((invite) => grantTo(invite.token, "invite", [firstId(invite.seat)])),
    ...(lobbyToken ? [grantTo(lobbyToken, "lobby", [])] : []),
  ];
  const length = lengthFor({ totalRounds, targetScore }, game.length, hasSeveralPeople(players, maxPlayers));
  const firstOfSeries = { bench: [], lastId: players.length, isRematch: false, previousId: null, place: 0 };
  const table = { game: game.id, players, ...length, maxPlayers, hosts, ...firstOfSeries, grants };
  return { table, token, yourSeats, yourIds, invites, lobbyToken };
}

export function checkTarget(game: AnyGame, targetScore: number | null): Refusal | null {
  if (targetScore === null || game.takesTarget) return null;
  return refuseField("/targetScore", `${game.name} is not played to a target. Send \`totalRounds\` instead.`);
}

function firstId(seat: number): number {
  return seat + 1;
}

function grantTo(token: string, role: Grant["role"], ids: number[]): Grant {
  return { tokenHash: hashToken(token), role, ids };
}

function kindsAtTable(game: AnyGame, { players, opponent }: TableRequest): Kind[] | Refusal {
  const listed = players ?? [];
  const { min, max } = game.seatCount;
  if (listed.length > max) {
    return refuseField(
      "/players",
      `${game.name} has ${seatLimit(min, max)}, but \`players\` lists ${listed.length}. List fewer players.`,
    );
  }
  if (opponent && listed[1]?.kind && opponent !== listed[1].kind) {
    return refuseField(
      "/opponent",
      `\`opponent\` says ${opponent}, but \`players\` makes seat 1 ${listed[1].kind}. Give only one of them.`,
    );
  }

  const kinds = Array.from({ length: Math.max(listed.length, min, opponent ? 2 : 0) }, (_, seat): Kind => {
    const usual = seat === 1 ? (opponent ?? (listed[1] ? game.listedOpponent : "computer")) : "human";
    return listed[seat]?.kind ?? usual;
  });
  if (kinds[0] === "computer" && !game.computerMayStart) {
    return refuseField(
      "/players/0/kind",
      `In ${game.name}, seat 0 cannot be a computer. List a person first.`,
    );
  }
  const [named] = seatsWhere(kinds, (kind, seat) => kind === "open" && listed[seat]?.name);
  if (named === undefined) return kinds;
  return refuseField(
    `/players/${named}`,
    "An open seat takes no name. Leave it out: whoever joins gives their own.",
  );
}

function kindsInLobby(
  game: AnyGame,
  { players, opponent, hosts }: TableRequest,
  maxPlayers: number,
): Kind[] | Refusal {
  const listed = players ?? [{}];
  const { min, lobbyMax } = game.seatCount;
  if (maxPlayers > lobbyMax) {
    return refuseField(
      "/maxPlayers",
      `${game.name} has ${seatLimit(min, lobbyMax)}, but \`maxPlayers\` is ${maxPlayers}. Lower it.`,
    );
  }
  if (hosts && lobbyMax <= listed.length) {
    return refuseField(
      "/players",
      `${game.name} has ${seatLimit(min, lobbyMax)}, and \`players\` lists ${listed.length}, which leaves none for a guest. List fewer players.`,
    );
  }
  if (maxPlayers <= listed.length) {
    return refuseField(
      "/maxPlayers",
      `\`players\` lists ${listed.length}, so a \`maxPlayers\` of ${maxPlayers} leaves no seat for a guest. Raise it, or leave it out.`,
    );
  }
  if (opponent)
    return refuseField("/opponent", "In a lobby, guests take the other seats. Leave `opponent` out.");
  const [stranger] = seatsWhere(listed, ({ kind }) => kind && kind !== "human");
  if (stranger === undefined) return listed.map(() => "human");
  return refuseField(
    `/players/${stranger}/kind`,
    "A lobby is for people only: it has no computer and no open seat. List only the people on your own device.",
  );
}
