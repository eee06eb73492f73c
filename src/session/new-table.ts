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
  code: string | null;
}

export function layTable(game: AnyGame, request: TableRequest, newToken: () => string): NewTable | Refusal {
  const { hosts = null, totalRounds = null, targetScore = null } = request;
  const maxPlayers = request.maxPlayers ?? game.seatCount.lobbyMax;
  if (request.maxPlayers && !hosts)
    return refuseField(
      "/hosts",
      "`maxPlayers` is the size of a lobby. To open one, send `hosts` too: creator or everybody.",
    );
  const kinds = hosts ? kindsInLobby(game, request, maxPlayers) : kindsAtTable(game, request);
  if (isRefusal(kinds)) return kinds;
  const badTarget = checkTarget(game, targetScore);
  if (badTarget) return badTarget;

  const players = kinds.map((kind, seat) =>
    newSeat(firstId(seat), request.players?.[seat]?.name ?? defaultName(kinds, seat), kind),
  );
  const token = newToken();
  const yourSeats = seatsWhere(kinds, (kind) => kind === "human");
  const yourIds = yourSeats.map(firstId);
  const code = hosts && drawCode(newToken);
  const lobby = hosts && code ? { hosts, maxPlayers, codeHash: hashToken(code) } : null;
  const grants = [grantTo(token, "creator", yourIds), ...(code ? [grantTo(code, "lobby", [])] : [])];
  const length = lengthFor(
    { totalRounds, targetScore },
    game.length,
    hasSeveralPeople(players, lobby !== null),
  );
  const firstOfSeries = { bench: [], earlierWinners: [], lastId: players.length, previousId: null, place: 0 };
  const table = { game: game.id, players, ...length, lobby, ...firstOfSeries, grants };
  return { table, token, yourSeats, yourIds, code };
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
    const usual = seat === 1 ? (opponent ?? (listed[1] ? "human" : "computer")) : "human";
    return listed[seat]?.kind ?? usual;
  });
  if (kinds[0] !== "computer" || game.computerMayStart) return kinds;
  return refuseField("/players/0/kind", `In ${game.name}, seat 0 cannot be a computer. List a person first.`);
}

function kindsInLobby(
  game: AnyGame,
  { players, opponent }: TableRequest,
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
  if (maxPlayers <= listed.length) {
    return refuseField(
      maxPlayers < lobbyMax ? "/maxPlayers" : "/players",
      `\`players\` lists ${listed.length} for a lobby of ${maxPlayers}, which leaves no seat for a guest. List fewer players.`,
    );
  }
  if (opponent)
    return refuseField("/opponent", "In a lobby, guests take the other seats. Leave `opponent` out.");
  const [stranger] = seatsWhere(listed, ({ kind }) => kind === "computer");
  if (stranger === undefined) return listed.map(() => "human");
  return refuseField(
    `/players/${stranger}/kind`,
    "A lobby is for people only. List only the people on your own device.",
  );
}
