// See parts.tsx.

// It has run already. Naming it here makes the bundler keep the first load in one file, which compresses better.
import "../main";

export { DeadEnd } from "./home/dead-end";
export { Home } from "./home/home";
export { Claim, Join, Start } from "./lobby/controls";
export { Hints } from "./lobby/hints";
export { Lobby } from "./lobby/lobby";
export { People } from "./lobby/people";
export { KeepYourSeat, Share } from "./lobby/share";
export { History } from "./panels/history";
export { Proof } from "./panels/proof";
export { Rules } from "./panels/rules";
export { SetupForm } from "./setup/setup-form";
export { ReplayControls } from "./table/replay-controls";
