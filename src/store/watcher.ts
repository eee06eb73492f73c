// One socket, and what is known of the client at its other end.

export const TRY_AGAIN_LATER = 1013;

/** Stored with the socket, since memory is lost when the object sleeps. */
interface Attachment {
  origin: string;
  /** When the client last showed that it is there. */
  heardAt: number;
  /** The characters sent to it since then. */
  unanswered: number;
  /** Set once the client has asked for presence. `told` is the last presence message sent to it. */
  greeting?: { tokenHash: string | null; told: string };
}

export class Watcher {
  readonly socket: WebSocket;
  readonly attachment: Attachment;
  readonly #ctx: DurableObjectState;

  constructor(
    ctx: DurableObjectState,
    socket: WebSocket,
    attachment: Attachment = socket.deserializeAttachment(),
  ) {
    this.#ctx = ctx;
    this.socket = socket;
    this.attachment = attachment;
  }

  get isOpen(): boolean {
    return this.socket.readyState === WebSocket.OPEN;
  }

  /** The runtime answers pings without waking the object, so ask it when the last one came. */
  catchUpWithPings(): void {
    const pingedAt = this.#ctx.getWebSocketAutoResponseTimestamp(this.socket)?.getTime() ?? 0;
    if (pingedAt > this.attachment.heardAt) this.markHeard(pingedAt);
  }

  markHeard(time: number): void {
    this.attachment.heardAt = time;
    this.attachment.unanswered = 0;
  }

  /** Also saves the attachment, so that changes to it outlast a sleep. */
  send(message: string): void {
    this.attachment.unanswered += message.length;
    try {
      this.socket.serializeAttachment(this.attachment);
      this.socket.send(message);
    } catch {
      // The change is stored, and a watcher who has just gone must not turn it into an error.
    }
  }
}
