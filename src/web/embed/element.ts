// <dice-game>: wraps the embed's iframe, fits its height and passes its events on.

import { EMBED_OPTIONS, FRAME_PERMISSIONS, FRAME_SIZE } from "../../api/pages/snippet";
import type { FrameMessage, HostMessage } from "./messages";

const ATTRIBUTES = ["game", "server", "session", "token", ...EMBED_OPTIONS];
/** Changing one of these keeps the game in play. */
const LOOKS = ["theme", "accent", "felt"];

// One file serves as a classic script and as a module. The first may not name `import.meta`, and the second
// has no `currentScript`, but a stack trace begins with the file's own address in both.
const ownAddress =
  (document.currentScript as HTMLScriptElement | null)?.src ||
  new Error().stack?.match(/https?:\/\/\S+?(?=:\d+:\d+)/)?.[0];

// A sheet and not a <style>, which a site's policy may forbid. Any rule of the site's own wins over `:host`.
const sheet = new CSSStyleSheet();
sheet.replaceSync(`:host{display:block;width:${FRAME_SIZE.width}px;max-width:100%}:host([hidden]){display:none}
iframe{display:block;width:100%;height:${FRAME_SIZE.height}px;border:0;border-radius:16px}`);

class DiceGame extends HTMLElement {
  static observedAttributes = ATTRIBUTES;

  readonly #root = this.attachShadow({ mode: "open" });
  #frame: HTMLIFrameElement | null = null;
  #isLoadDue = false;
  /** The fragment that leads back to the game in play. */
  #resumption = "";

  readonly #onMessage = ({ data, source, origin }: MessageEvent<FrameMessage | null>): void => {
    if (!this.#frame || source !== this.#frame.contentWindow) return;
    // The origin is "null" where the site is itself sandboxed.
    if (origin !== new URL(this.#frame.src).origin && origin !== "null") return;
    if (data?.type === "dice-height") this.#frame.style.height = `${data.height}px`;
    if (data?.type === "dice-round" || data?.type === "dice-end") {
      this.dispatchEvent(new CustomEvent(data.type, { detail: data.session, bubbles: true, composed: true }));
    }
  };

  connectedCallback(): void {
    this.#root.adoptedStyleSheets = [sheet];
    // A property that was set before this script ran hides the class's own.
    for (const name of ATTRIBUTES.filter((attribute) => Object.hasOwn(this, attribute))) {
      const value = Reflect.get(this, name);
      Reflect.deleteProperty(this, name);
      Reflect.set(this, name, value);
    }
    addEventListener("message", this.#onMessage);
    this.#loadSoon();
  }

  disconnectedCallback(): void {
    removeEventListener("message", this.#onMessage);
    this.#frame?.remove();
  }

  attributeChangedCallback(name: string, before: string | null, after: string | null): void {
    if (before === after) return;
    if (LOOKS.includes(name)) this.#sendLook([]);
    else {
      this.#resumption = "";
      this.#frame = null;
      this.#loadSoon();
    }
  }

  #sendLook(ports: MessagePort[]): void {
    const look = Object.fromEntries(LOOKS.map((name) => [name, this.getAttribute(name)]));
    this.#frame?.contentWindow?.postMessage(
      { type: "dice-theme", ...look } satisfies HostMessage,
      "*",
      ports,
    );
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
    const origin = this.#server();
    if (!origin) {
      const problem =
        'Dicecup: give <dice-game> a server="https://..." with the address of your Dicecup server.';
      console.error(problem);
      this.#root.replaceChildren(problem);
      return;
    }
    // With a session, the page takes the game from that, whatever the path says.
    const url = new URL(`/embed/${encodeURIComponent(this.getAttribute("game") || "dice-duel")}`, origin);
    url.search = this.#parameters(EMBED_OPTIONS);
    url.hash = this.#resumption || this.#parameters(["session", "token"]);

    const frame = document.createElement("iframe");
    frame.title = "Dice game";
    frame.allow = FRAME_PERMISSIONS;
    frame.style.height = this.#frame?.style.height ?? "";
    frame.onload = () => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = ({ data }) => {
        if (frame === this.#frame) this.#resumption = data;
      };
      this.#sendLook([port2]);
    };
    frame.src = url.href;
    this.#frame = frame;
    this.#root.replaceChildren(frame);
  }

  /** Null where it is not known. A script under another name is a copy, and its host must get no token. */
  #server(): string | null {
    const named = this.getAttribute("server")?.trim();
    const address = named || ownAddress || "";
    if (!/^https?:\/\//i.test(address) || !URL.canParse(address)) return null;
    const { origin, pathname } = new URL(address);
    return named || pathname === "/embed.js" ? origin : null;
  }

  #parameters(names: string[]): string {
    const given = names.filter((name) => this.getAttribute(name));
    return new URLSearchParams(given.map((name) => [name, this.getAttribute(name) ?? ""])).toString();
  }
}

for (const name of ATTRIBUTES) {
  Object.defineProperty(DiceGame.prototype, name, {
    get(this: DiceGame) {
      return this.getAttribute(name);
    },
    set(this: DiceGame, value: unknown) {
      if (value === null || value === undefined) this.removeAttribute(name);
      else this.setAttribute(name, String(value));
    },
  });
}

if (!customElements.get("dice-game")) customElements.define("dice-game", DiceGame);
