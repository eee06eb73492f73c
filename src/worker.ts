export { app as default } from "./api/app";
export { GameSession } from "./store/game-session";
