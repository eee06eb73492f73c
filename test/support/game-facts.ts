// What the build writes into the page. This is a setup file, because the page's code reads it on being imported.

import { factsOf, GAMES } from "../../src/games/registry";

globalThis.GAME_FACTS = JSON.stringify(GAMES.map(factsOf));
