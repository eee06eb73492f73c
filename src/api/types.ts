// The shapes of the API's replies, for its clients here: the page and the command line.

export type { GameFacts, GameId, Roll } from "../games/registry";
export type { Player, Round, Session } from "../session/public";
export type { ProblemBody, ProblemCode } from "./http/problem";
export type { Creation, FoundLobby, Index, RoundsPage, Seats, TakenSeat } from "./schemas/replies";
