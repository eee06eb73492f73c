import { type ComponentChildren, render } from "preact";
import { MOST_ROUNDS } from "../games/length";
import { type Address, readAddress } from "./address";
import { Driver, type Game } from "./client/driver";
import { IN_TAB } from "./client/environment";
import { migrateStorage } from "./client/older-releases";
import { forgetOldEntries } from "./client/storage";
import { IN_SITES_FRAME, inOwnFrame } from "./embed/environment";
import { serveHost } from "./embed/frame";
import { findGame, GAMES } from "./games";
import { send } from "./match/sending";
import { firstSetup, setupProblem } from "./match/setup";
import { newMatch } from "./match/state";
import { keepTextTranslatable } from "./translatable";
import { DeadEnd } from "./ui/home/dead-end";
import { Home } from "./ui/home/home";
import { GamePage } from "./ui/table/game-page";
import "./styles/app.css";

function openPage(address: Address): void {
  const { page, link, gameId, player, totalRounds = null, isSitesSession = false, isForClass } = address;
  const isEmbedded = page === "embed";
  const show = (content: ComponentChildren) => showPage(content, !isEmbedded);
  // A link's session brings its own game.
  const game = findGame(gameId) ?? (link && GAMES[0]);
  if (page === "home") show(<Home />);
  else if (!game) show(<DeadEnd title={`There is no such ${gameId ? "game" : "page"}`} address={address} />);
  else if (setupProblem(firstSetup(game, "", totalRounds)))
    show(<h1 class="loading">“rounds” must be a whole number from 1 to {MOST_ROUNDS}.</h1>);
  else {
    const fixed = { game: isEmbedded, length: isEmbedded && totalRounds !== null, session: isSitesSession };
    const environment = isEmbedded ? (isSitesSession ? IN_SITES_FRAME : inOwnFrame()) : IN_TAB;
    const setup = firstSetup(game, player ?? environment.loadName(), totalRounds);
    const match = isForClass
      ? { ...newMatch({ ...setup, mode: "invite", isHostPlaying: false }, fixed), isSetupOpen: true }
      : newMatch(setup, fixed);
    const draw = (current: Game) => show(<GamePage game={current} address={address} />);
    const first = link ?? environment.remembered;
    new Driver(first ? send(match, { type: "open", link: first }) : match, environment, draw);
  }
}

function showPage(content: ComponentChildren, hasMasthead: boolean): void {
  render(
    <>
      {hasMasthead && (
        <header class="masthead" translate={false}>
          <a class="brand" href="/">
            <img src="/favicon.svg" alt="" width="24" height="24" />
            Dicecup
          </a>
          <a href="/docs">API</a>
        </header>
      )}
      <main>{content}</main>
    </>,
    document.body,
  );
  document.getElementById("starting")?.remove();
}

const address = readAddress(location, !history.state);
document.body.className = `page-${address.page === "j" ? "s" : address.page}`;
if (address.page === "embed") serveHost();
// Going Back, or pasting a link over its own session's address, changes the address without loading anything.
addEventListener("popstate", () => location.reload());
forgetOldEntries();
migrateStorage();
keepTextTranslatable();
openPage(address);
