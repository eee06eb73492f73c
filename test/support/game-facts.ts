// What the build writes into the page. Import this before any of the page's code.

import { factsOf, GAMES } from "../../src/games/registry";

globalThis.GAME_FACTS = JSON.stringify(GAMES.map(factsOf));
