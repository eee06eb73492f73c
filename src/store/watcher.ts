// One socket, and what is known of the client at its other end.

export const TRY_AGAIN_LATER = 1013;

/** Kept in the socket's attachment, since memory is lost when the object sleeps. */
interface Notes {
  origin: string;
  /** When the client last showed that it is there. */
  heardAt: number;
  /** The characters sent to it since then. */
  unanswered: number;
  /** Set once the client has asked for presence. `told` is the last message that it got about that. */
  greeting?: { tokenHash: string | null; told: string };
}

export class Watcher {
  readonly socket: WebSocket;
  readonly notes: Notes;
  readonly #ctx: DurableObjectState;

  constructor(ctx: DurableObjectState, socket: WebSocket, notes: Notes = socket.deserializeAttachment()) {
    this.#ctx = ctx;
    this.socket = socket;
    this.notes = notes;
  }

  get isOpen(): boolean {
    return this.socket.readyState === WebSocket.OPEN;
  }

  /** Counts the pings that the runtime answered by itself. */
  catchUpWithPings(): void {
    const pingedAt = this.#ctx.getWebSocketAutoResponseTimestamp(this.socket)?.getTime() ?? 0;
    if (pingedAt > this.notes.heardAt) this.markHeard(pingedAt);
  }

  markHeard(time: number): void {
    this.notes.heardAt = time;
    this.notes.unanswered = 0;
  }

  /** Also keeps the notes as they now stand. */
  send(message: string): void {
    this.notes.unanswered += message.length;
    try {
      this.socket.serializeAttachment(this.notes);
      this.socket.send(message);
    } catch {
      // The change is stored, and a watcher who has just gone must not turn it into an error.
    }
  }
}
