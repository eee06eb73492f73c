import { type JSX, render } from "preact";
import { type Address, readAddress } from "./address";
import { forgetOldEntries } from "./client/storage";
import { serveHost } from "./embed/frame";
import { findGame } from "./games";
import { DeadEnd } from "./ui/dead-end";
import { GamePage } from "./ui/game-page";
import { Home } from "./ui/home";
import "./styles/app.css";

function Page({ address }: { address: Address }): JSX.Element {
  if (address.page === "home") return <Home />;
  if (address.page === "unknown") return <DeadEnd title="There is no such page" address={address} />;
  const { totalRounds = 1 } = address;
  if (!Number.isInteger(totalRounds) || totalRounds < 1 || totalRounds > 100) {
    return <h1 class="loading">This embed's “rounds” must be a whole number from 1 to 100.</h1>;
  }
  if (address.sessionId || findGame(address.gameId)) return <GamePage address={address} />;
  return <DeadEnd title="There is no such game" address={address} />;
}

function Masthead(): JSX.Element {
  return (
    <header class="masthead">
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
if (address.page === "embed") serveHost(address.theme);
// An invite that is pasted over its own session's address changes only the hash, which loads nothing.
addEventListener("hashchange", () => location.reload());
forgetOldEntries();

render(
  <>
    {address.page !== "embed" && <Masthead />}
    <main>
      <Page address={address} />
    </main>
  </>,
  document.body,
);
