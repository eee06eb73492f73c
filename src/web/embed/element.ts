// <dice-game>: wraps the embed's iframe, fits its height and passes its events on.

import { EMBED_OPTIONS, FRAME_PERMISSIONS, FRAME_SIZE } from "../../api/pages/snippet";
import type { Session } from "../../api/types";
import { ATTRIBUTES, KEPT_BY_ELEMENT, LOOKS } from "./attributes";
import { eventsBetween, type FrameMessage, type GameEvent, type HostMessage } from "./messages";
import { freeSlot, heightSlot, readSlot, type Slot, takeSlot, writeSlot } from "./slots";

// One file serves as a classic script and as a module. The first may not name `import.meta`, and the second
// has no `currentScript`, but a stack trace begins with the file's own address in both.
const ownAddress =
  (document.currentScript as HTMLScriptElement | null)?.src ||
  new Error().stack?.match(/https?:\/\/\S+?(?=:\d+:\d+)/)?.[0];

// Any rule of the site's own wins over `:host`.
const HOST_STYLE =
  ":host{display:flex;flex-direction:column;width:fit-content;max-width:100%}:host([hidden]){display:none}";
// The usual width is the frame's, since only a replaced element lets a grid or a flex box squeeze it.
const FRAME_STYLE = `display:block;flex:auto;width:${FRAME_SIZE.width}px;min-width:100%;max-width:100%;min-height:0;border:0;border-radius:16px`;

const ANSWER_WITHIN_MS = 5000;
const GIVE_A_SERVER = 'give <dice-game> a server="https://..." with the address of your Dicecup server.';

class DiceGame extends HTMLElement {
  static observedAttributes = ATTRIBUTES;

  readonly #root = this.attachShadow({ mode: "open" });
  #frame: HTMLIFrameElement | null = null;
  #isLoadDue = false;
  /** The fragment that leads back to the game in play. */
  #resumption = "";
  /** In pixels, as the frame last reported it. */
  #height = 0;
  /** Where those two are kept for the tab. It is taken for as long as the frame is in the element. */
  #slot: Slot | null = null;
  /** The game as the site last heard of it. */
  #known: Session | null = null;

  readonly #onMessage = ({ data, source, origin }: MessageEvent<FrameMessage | null>): void => {
    if (!this.#frame || source !== this.#frame.contentWindow) return;
    // The origin is "null" where the site is itself sandboxed.
    if (origin !== new URL(this.#frame.src).origin && origin !== "null") return;
    if (data?.type === "dice-height") {
      this.#height = data.height;
      this.#frame.style.height = `${data.height}px`;
      this.#keep();
    }
    if (data?.type === "dice-round" || data?.type === "dice-end") this.#fire([data.type], data.session);
    if (data?.type === "dice-open") {
      // The game may have gone on while the element was being moved.
      const missed = this.#known?.id === data.session.id ? eventsBetween(this.#known, data.session) : [];
      this.#fire(missed, data.session);
    }
  };

  readonly #keep = (): void => {
    if (!this.#slot) return;
    writeSlot(this.#slot, this.#resumption);
    writeSlot(heightSlot(this.#slot), `${this.#height}`);
  };

  connectedCallback(): void {
    try {
      // A sheet and not a <style>, which a site's policy may forbid.
      this.#root.adoptedStyleSheets = [new CSSStyleSheet()];
      this.#root.adoptedStyleSheets[0]?.replaceSync(HOST_STYLE);
    } catch {
      // Before Safari 16.4 there are no such sheets, and the frame fills the line.
    }
    // A property that was set before this script ran hides the class's own.
    for (const name of ATTRIBUTES.filter((attribute) => Object.hasOwn(this, attribute))) {
      const value = Reflect.get(this, name);
      Reflect.deleteProperty(this, name);
      Reflect.set(this, name, value);
    }
    addEventListener("message", this.#onMessage);
    addEventListener("pagehide", this.#keep);
    this.#loadSoon();
  }

  disconnectedCallback(): void {
    removeEventListener("message", this.#onMessage);
    removeEventListener("pagehide", this.#keep);
    this.#unload();
  }

  attributeChangedCallback(name: string, before: string | null, after: string | null): void {
    if (before === after) return;
    if (LOOKS.includes(name)) this.#sendLook([]);
    else {
      this.#unload();
      if (this.#slot) writeSlot(this.#slot, "");
      this.#slot = null;
      this.#resumption = "";
      this.#known = null;
      this.#frame = null;
      this.#loadSoon();
    }
  }

  #fire(types: GameEvent[], detail: Session): void {
    this.#known = detail;
    for (const type of types)
      this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
  }

  #sendLook(ports: MessagePort[]): void {
    const look = Object.fromEntries(LOOKS.map((name) => [name, this.getAttribute(name)]));
    this.#frame?.contentWindow?.postMessage(
      { type: "dice-theme", ...look } satisfies HostMessage,
      "*",
      ports,
    );
  }

  /** Batches the attribute changes that a script makes in one go. */
  #loadSoon(): void {
    if (this.#isLoadDue) return;
    this.#isLoadDue = true;
    queueMicrotask(() => {
      this.#isLoadDue = false;
      if (this.isConnected) this.#load();
    });
  }

  #unload(): void {
    if (this.#slot && this.#frame?.parentNode) freeSlot(this.#slot);
    this.#frame?.remove();
  }

  #load(): void {
    const origin = this.#server();
    if (!origin) {
      const problem = `Dicecup: ${GIVE_A_SERVER}`;
      console.error(problem);
      this.#root.replaceChildren(problem);
      return;
    }
    // With a session, the page takes the game from that, whatever the path says.
    const url = new URL(`/embed/${encodeURIComponent(this.getAttribute("game") || "dice-duel")}`, origin);
    url.search = this.#parameters(EMBED_OPTIONS);
    const canKeep = this.#recall();
    if (canKeep && !this.getAttribute("session")) url.searchParams.set(KEPT_BY_ELEMENT, "1");
    url.hash = this.#resumption || this.#parameters(["session", "token"]);

    const frame = document.createElement("iframe");
    frame.title = "Dice game";
    frame.allow = FRAME_PERMISSIONS;
    frame.style.cssText = `${FRAME_STYLE};height:${this.#height || FRAME_SIZE.height}px`;
    frame.onload = () => this.#greet(frame, origin);
    frame.src = url.href;
    this.#frame = frame;
    this.#root.replaceChildren(frame);
  }

  /** Finds the game and the height that this element had, and gives whether they can be kept. */
  #recall(): boolean {
    const traits = ["id", ...ATTRIBUTES].filter((name) => !LOOKS.includes(name));
    this.#slot = takeSlot(
      // The site's own token is stored nowhere, not even in a key.
      traits.map((name) => (name === "token" ? null : this.getAttribute(name))),
      this.#slot,
    );
    this.#resumption ||= readSlot(this.#slot);
    this.#height ||= Number(readSlot(heightSlot(this.#slot)));
    return writeSlot(this.#slot, this.#resumption);
  }

  #greet(frame: HTMLIFrameElement, origin: string): void {
    const silence = setTimeout(() => {
      if (frame.isConnected)
        console.error(`Dicecup: no game answers at ${origin}. If that is the wrong host, ${GIVE_A_SERVER}`);
    }, ANSWER_WITHIN_MS);
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data }: MessageEvent<string | null>) => {
      clearTimeout(silence);
      if (frame !== this.#frame || data === null) return;
      this.#resumption = data;
      this.#keep();
    };
    this.#sendLook([port2]);
  }

  /** Null where it is not known. A script under another name is a copy, and its host must get no token. */
  #server(): string | null {
    const named = this.getAttribute("server")?.trim();
    const address = named?.replace(/^\/\//, `${location.protocol}//`) || ownAddress || "";
    // A link reads an address without throwing at a bad one.
    const { host, origin, pathname } = Object.assign(document.createElement("a"), { href: address });
    return /^https?:\/\//i.test(address) && host && (named || pathname === "/embed.js") ? origin : null;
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
