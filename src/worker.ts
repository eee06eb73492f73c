export { app as default } from "./api/app";
export { CodeDirectory } from "./store/code-directory";
export { GameSession } from "./store/game-session";
