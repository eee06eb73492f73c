// One person's part in one game, from before it has a session to its end. The components only draw this.

import type { Creation, Session } from "../../api/types";
import { ApiError, get, insist, post } from "./api";
import { Live } from "./live";
import { findPass, keepPass, type Pass } from "./pass";
import { SessionRecord } from "./record";

export interface Trouble {
  error: ApiError;
  retry(): void;
}

export interface MatchListener {
  onChange(): void;
  /** The session is known, and `isPassKept` says whether a reload would find its token. */
  onOpen(session: Session, pass: Pass | null, isPassKept: boolean): void;
  /** `before` is null for a session that was created just now. */
  onProgress(session: Session, before: Session | null): void;
}

export class Match {
  record: SessionRecord | null = null;
  pass: Pass | null = null;
  trouble: Trouble | null = null;
  isBusy = false;
  isGone = false;
  /** Neither the socket nor polling gets through. */
  isCutOff = false;
  isCreatedHere = false;
  readonly #listener: MatchListener;
  #live: Live | null = null;
  #isClosed = false;

  constructor(listener: MatchListener) {
    this.#listener = listener;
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

  /** `isTrusted` takes the token's seat without asking. */
  open(id: string, token?: string, isTrusted = false): Promise<void> {
    const path = `/sessions/${encodeURIComponent(id)}`;
    return this.#attempt(async () => {
      const session = await insist(() => get<Session>(path));
      try {
        this.pass = findPass(session.id, token) ?? (token ? await passFor(path, token, isTrusted) : null);
      } catch (error) {
        if (!(error instanceof ApiError) || error.code !== "unauthorized") throw error;
        // A link with a damaged token is still good for watching.
        this.pass = findPass(session.id);
        this.trouble = { error, retry() {} };
      }
      this.#follow(session);
    });
  }

  create(request: object): Promise<void> {
    return this.#attempt(() => this.#create(request));
  }

  /** The first move also creates the session, as `request` describes it. */
  move(request: object, guess?: string): Promise<void> {
    // Fixed now, so that trying again later means this very move and not the next round's.
    const round = this.session?.next?.round ?? 1;
    const seat = this.seatToMove ?? 0;
    return this.#attempt(async () => {
      if (!this.record) await this.#create(request);
      if (!this.record) return;
      const { witness } = this.record;
      const entropy = witness.entropyFor(round, seat);
      const session = await this.#post(guess ? "guess" : "roll", { seat, round, entropy, guess });
      witness.markAccepted(round, seat, { entropy, guess });
      this.#take(session);
    });
  }

  stop(): Promise<void> {
    return this.#attempt(async () => this.#take(await this.#post("stop", {})));
  }

  /** Takes the seat of a link, joining it if it is open. */
  claim(name?: string): Promise<void> {
    return this.#attempt(async () => {
      if (!this.pass || !this.session) return;
      const isOpen = this.pass.seats.some((seat) => this.session?.players[seat]?.kind === "open");
      const session = isOpen ? await this.#post("join", { name }) : this.session;
      this.pass = { ...this.pass, isClaimed: true };
      keepPass(session.id, this.pass);
      this.#take(session);
    });
  }

  onlyWatch(): void {
    this.pass = null;
    this.#listener.onChange();
  }

  /** Gives the new session's id to `goTo`. The same token plays there. */
  rematch(goTo: (id: string) => void): Promise<void> {
    return this.#attempt(async () => goTo((await this.#post("rematch", {})).id));
  }

  close(): void {
    this.#isClosed = true;
    this.#live?.stop();
  }

  async #create(request: object): Promise<void> {
    const { session, token, yourSeats, invites } = await post<Creation>("/sessions", request);
    this.pass = { token, seats: yourSeats, isClaimed: true, inviteUrl: invites[0]?.url };
    this.isCreatedHere = true;
    this.#follow(session);
    this.#listener.onProgress(session, null);
  }

  #follow(session: Session): void {
    if (this.#isClosed) return;
    this.record = new SessionRecord(session);
    this.#listener.onOpen(session, this.pass, !this.pass || keepPass(session.id, this.pass));
    const hear = (latest: Session) => {
      this.isCutOff = false;
      this.#take(latest);
      if (this.trouble?.error.code === "offline") this.trouble.retry();
    };
    this.#live = new Live(session.id, {
      onSession: hear,
      onErased: () => this.#lose(),
      poll: () =>
        get<Session>(`/sessions/${session.id}`).then(hear, (error: ApiError) => {
          this.isCutOff = true;
          if (error.code === "not-found") this.#lose();
          this.#listener.onChange();
        }),
    });
    this.#take(session);
  }

  #take(session: Session): void {
    if (!this.record) return;
    const before = this.record.session;
    this.record.take(session);
    if (this.record.session !== before) this.#listener.onProgress(session, before);
    this.#listener.onChange();
    void this.record.fillGaps().then((isFilled) => isFilled && this.#listener.onChange());
  }

  #lose(): void {
    this.isGone = true;
    this.close();
    this.#listener.onChange();
  }

  #post(action: string, body: object): Promise<Session> {
    return insist(() => post<Session>(`/sessions/${this.session?.id}/${action}`, body, this.pass?.token));
  }

  /** One action at a time. A failure becomes `trouble`, with a way to try the same action again. */
  async #attempt(action: () => Promise<void>): Promise<void> {
    if (this.isBusy) return;
    this.isBusy = true;
    this.trouble = null;
    this.#listener.onChange();
    try {
      await action();
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      if (error.code === "not-found") this.#lose();
      else this.trouble = { error, retry: () => void this.#attempt(action) };
    } finally {
      this.isBusy = false;
      this.#listener.onChange();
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
