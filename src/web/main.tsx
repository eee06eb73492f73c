import { type JSX, render } from "preact";
import { MOST_ROUNDS } from "../games/length";
import { type Address, readAddress } from "./address";
import { adoptFirstReleaseGames } from "./client/memory";
import { forgetOldEntries } from "./client/storage";
import { serveHost } from "./embed/frame";
import { findGame } from "./games";
import { keepTextTranslatable } from "./translatable";
import { DeadEnd, Home } from "./ui/parts";
import { GamePage } from "./ui/table/game-page";

function Page({ address }: { address: Address }): JSX.Element {
  if (address.page === "home") return <Home />;
  if (address.page === "unknown") return <DeadEnd title="There is no such page" address={address} />;
  const { totalRounds = 1 } = address;
  if (!Number.isInteger(totalRounds) || totalRounds < 1 || totalRounds > MOST_ROUNDS) {
    return <h1 class="loading">“rounds” must be a whole number from 1 to {MOST_ROUNDS}.</h1>;
  }
  if (address.link || findGame(address.gameId)) return <GamePage address={address} />;
  return <DeadEnd title="There is no such game" address={address} />;
}

function Masthead(): JSX.Element {
  return (
    <header class="masthead" translate={false}>
      <a class="brand" href="/">
        <img src="/favicon.svg" alt="" width="24" height="24" />
        Dicecup
      </a>
      <a href="/docs">API</a>
    </header>
  );
}

const address = readAddress(location);
document.body.className = `page-${address.page}`;
if (address.page === "embed") serveHost();
// Back, and a link that is pasted over its own session's address, change the address and load nothing.
addEventListener("popstate", () => location.reload());
forgetOldEntries();
adoptFirstReleaseGames();
keepTextTranslatable();

render(
  <>
    {address.page !== "embed" && <Masthead />}
    <main>
      <Page address={address} />
    </main>
  </>,
  document.body,
);
