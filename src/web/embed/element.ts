// <dice-game>: wraps the embed's iframe, fits its height and passes its events on.

import type { FrameMessage, HostMessage } from "./messages";

// A module has no currentScript, so a site that loads this as one is served by the search.
const script = (document.currentScript ??
  document.querySelector('script[src$="/embed.js"]')) as HTMLScriptElement;
const { origin } = new URL(script.src);

class DiceGame extends HTMLElement {
  static observedAttributes = ["game", "theme", "player", "rounds", "session", "token"];

  readonly #root = this.attachShadow({ mode: "open" });
  #frame: HTMLIFrameElement | null = null;
  #isLoadDue = false;

  readonly #onMessage = (event: MessageEvent<FrameMessage | null>): void => {
    const { data } = event;
    if (!this.#frame || event.source !== this.#frame.contentWindow) return;
    // The origin is "null" where the site is itself sandboxed.
    if (event.origin !== origin && event.origin !== "null") return;
    if (data?.type === "dice-height") this.#frame.style.height = `${data.height}px`;
    if (data?.type === "dice-round" || data?.type === "dice-end") {
      this.dispatchEvent(new CustomEvent(data.type, { detail: data.session, bubbles: true, composed: true }));
    }
  };

  connectedCallback(): void {
    addEventListener("message", this.#onMessage);
    this.#loadSoon();
  }

  disconnectedCallback(): void {
    removeEventListener("message", this.#onMessage);
  }

  attributeChangedCallback(name: string, before: string | null, after: string | null): void {
    if (before === after) return;
    // A new theme must not cost the game in play.
    if (name === "theme") this.#sendTheme();
    else this.#loadSoon();
  }

  #sendTheme(): void {
    const message: HostMessage = { type: "dice-theme", theme: this.getAttribute("theme") };
    this.#frame?.contentWindow?.postMessage(message, "*");
  }

  /** Once for all the attributes that a script sets in one go. */
  #loadSoon(): void {
    if (this.#isLoadDue) return;
    this.#isLoadDue = true;
    queueMicrotask(() => {
      this.#isLoadDue = false;
      if (this.isConnected) this.#load();
    });
  }

  #load(): void {
    // With a session, the page takes the game from that, whatever the path says.
    const url = new URL(`/embed/${encodeURIComponent(this.getAttribute("game") || "dice-duel")}`, origin);
    url.search = this.#parameters("theme", "player", "rounds");
    url.hash = this.#parameters("session", "token");

    const frame = document.createElement("iframe");
    frame.title = "Dice game";
    frame.allow = "clipboard-write; web-share";
    frame.style.cssText = "display:block;width:32rem;max-width:100%;height:44rem;border:0;border-radius:1rem";
    frame.onload = () => this.#sendTheme();
    frame.src = url.href;
    this.#frame = frame;
    this.#root.replaceChildren(frame);
  }

  #parameters(...names: string[]): string {
    const given = names.filter((name) => this.getAttribute(name));
    return new URLSearchParams(given.map((name) => [name, this.getAttribute(name) ?? ""])).toString();
  }
}

if (!customElements.get("dice-game")) customElements.define("dice-game", DiceGame);
