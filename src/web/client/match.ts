// One person's part in one game, from before it has a session to its end. The components only draw this.

import type { Creation, Session } from "../../api/types";
import { ApiError, get, insist, post } from "./api";
import { Live } from "./live";
import type { Pass } from "./pass";
import { SessionRecord } from "./record";
import type { Surroundings } from "./surroundings";

interface Trouble {
  error: ApiError;
  retry(): void;
  /** Whether to try again unasked when the connection is back. A Stop from minutes ago must not. */
  resumes: boolean;
}

export class Match {
  record: SessionRecord | null = null;
  pass: Pass | null = null;
  isPassKept = false;
  /** The reader of a link has chosen not to take its seat. */
  isOnlyWatching = false;
  trouble: Trouble | null = null;
  isBusy = false;
  isGone = false;
  /** Neither the socket nor polling gets through. */
  isCutOff = false;
  isCreatedHere = false;
  readonly #surroundings: Surroundings;
  readonly #redraw: () => void;
  readonly #closed = new AbortController();
  #id = "";

  constructor(surroundings: Surroundings, redraw: () => void) {
    this.#surroundings = surroundings;
    this.#redraw = redraw;
    addEventListener("online", () => this.#reconnected(), { signal: this.#closed.signal });
  }

  get session(): Session | null {
    return this.record?.session ?? null;
  }

  get yourSeats(): number[] {
    return this.pass?.isClaimed ? this.pass.seats : [];
  }

  /** The first of this browser's seats that has yet to move. */
  get seatToMove(): number | undefined {
    return this.session?.next?.waitingFor.find((seat) => this.yourSeats.includes(seat));
  }

  get isSeatOpen(): boolean {
    return this.pass?.seats.some((seat) => this.session?.players[seat]?.kind === "open") ?? false;
  }

  /** `isTrusted` takes the token's seat without asking. */
  open(id: string, token?: string, isTrusted = false): Promise<void> {
    this.#id = encodeURIComponent(id);
    const path = `/sessions/${this.#id}`;
    return this.#attempt({ resumes: true }, async () => {
      const session = await insist(() => get<Session>(path));
      const known = this.#surroundings.findPass(session.id, token);
      try {
        this.#follow(session, known ?? (token ? await passFor(path, token, isTrusted) : null));
      } catch (error) {
        if (!(error instanceof ApiError) || error.code !== "unauthorized") throw error;
        // A link with a damaged token is still good for watching.
        this.#follow(session, this.#surroundings.findPass(session.id));
        throw error;
      }
    });
  }

  create(request: object): Promise<void> {
    return this.#attempt({ resumes: true }, () => this.#create(request));
  }

  /** The first move also creates the session, as `request` describes it. */
  move(request: object, guess?: string): Promise<void> {
    // Fixed now, so that trying again later means this very move and not the next round's.
    const round = this.session?.next?.round ?? 1;
    const seat = this.seatToMove ?? 0;
    return this.#attempt({ resumes: true }, async () => {
      if (!this.record) await this.#create(request);
      if (!this.record) return;
      const { witness } = this.record;
      const entropy = witness.prepareMove(round, seat, guess);
      const session = await this.#post(guess ? "guess" : "roll", { seat, round, entropy, guess });
      witness.markAccepted(round, seat);
      this.#take(session);
    });
  }

  stop(): Promise<void> {
    return this.#attempt({ resumes: false }, async () => this.#take(await this.#post("stop", {})));
  }

  /** Takes the seat of a link, joining it if it is open. */
  claim(name?: string): Promise<void> {
    return this.#attempt({ resumes: true }, async () => {
      if (this.isSeatOpen) this.#take(await this.#post("join", { name }));
      this.#hold(this.pass && { ...this.pass, isClaimed: true });
    });
  }

  setOnlyWatching(isOnlyWatching: boolean): void {
    // A host who opened the invite goes back to the seat already held.
    const held = this.#surroundings.findPass(this.#id);
    if (held?.isClaimed) this.#hold(held);
    else this.isOnlyWatching = isOnlyWatching;
    this.#redraw();
  }

  /** Gives `goTo` the id of the latest rematch, which this creates if there is none and it holds a seat. */
  rematch(goTo: (id: string) => void): Promise<void> {
    return this.#attempt({ resumes: false }, async () => {
      let latest = this.session?.rematchId ? this.session : await this.#post("rematch", {});
      while (latest.rematchId) latest = await get<Session>(`/sessions/${latest.rematchId}`);
      goTo(latest.id);
    });
  }

  close(): void {
    this.#closed.abort();
  }

  async #create(request: object): Promise<void> {
    const { session, token, yourSeats, invites } = await post<Creation>("/sessions", request);
    this.isCreatedHere = true;
    this.#follow(session, { token, seats: yourSeats, isClaimed: true, inviteUrl: invites[0]?.url });
    this.#surroundings.onProgress(session, null);
  }

  #follow(session: Session, pass: Pass | null): void {
    if (this.#closed.signal.aborted) return;
    this.#id = session.id;
    this.record = new SessionRecord(session);
    this.#hold(pass);
    this.#catchUp();
    new Live(session.id, this.#closed.signal, {
      onHeard: (latest) => {
        this.isCutOff = false;
        if (latest) this.#take(latest);
        else this.#catchUp();
        this.#reconnected();
      },
      onCutOff: () => {
        this.isCutOff = true;
        this.#redraw();
      },
      onErased: () => this.#lose(),
    });
  }

  #hold(pass: Pass | null): void {
    this.pass = pass;
    if (this.session) this.isPassKept = this.#surroundings.onPass(this.session, pass);
  }

  #take(session: Session): void {
    if (!this.record) return;
    const before = this.record.session;
    this.record.take(session);
    if (this.record.session !== before) this.#surroundings.onProgress(session, before);
    this.#catchUp();
  }

  /** Draws what is known, and again once any missing rounds have come. */
  #catchUp(): void {
    this.#redraw();
    void this.record?.fillGaps().then((isFilled) => isFilled && this.#redraw());
  }

  #reconnected(): void {
    const { trouble } = this;
    if (trouble?.error.code !== "offline") return;
    this.trouble = null;
    if (trouble.resumes) trouble.retry();
    this.#redraw();
  }

  #lose(): void {
    this.isGone = true;
    this.#surroundings.onGone(this.#id);
    this.close();
    this.#redraw();
  }

  #post(action: string, body: object): Promise<Session> {
    return insist(() => post<Session>(`/sessions/${this.#id}/${action}`, body, this.pass?.token));
  }

  /** One action at a time. A failure becomes `trouble`, with a way to try the same action again. */
  async #attempt({ resumes }: Pick<Trouble, "resumes">, action: () => Promise<void>): Promise<void> {
    if (this.isBusy) return;
    this.isBusy = true;
    this.trouble = null;
    this.#redraw();
    try {
      await action();
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      if (error.code === "not-found") this.#lose();
      else this.trouble = { error, resumes, retry: () => void this.#attempt({ resumes }, action) };
    } finally {
      this.isBusy = false;
      this.#redraw();
    }
  }
}

async function passFor(path: string, token: string, isClaimed: boolean): Promise<Pass> {
  // A header cannot carry every character that a link can.
  const { yourSeats } = await insist(() =>
    get<{ yourSeats: number[] }>(`${path}/seats`, encodeURIComponent(token)),
  );
  return { token, seats: yourSeats, isClaimed };
}
