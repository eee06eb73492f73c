// One socket, and what is known of the client at its other end.

import { FULL_BUDGET, spendOne } from "./message-budget";

export const POLICY_VIOLATION = 1008;
export const TRY_AGAIN_LATER = 1013;

/** Stored with the socket, since memory is lost when the object sleeps. */
interface Attachment {
  origin: string;
  /** When the client last showed that it is there. */
  heardAt: number;
  /** The characters sent to it since then. */
  unanswered: number;
  /** How many more messages it may send. Absent until its first. */
  budget?: number;
  /** Set once the client has asked for presence. `told` is the last presence message sent to it. */
  greeting?: { tokenHash: string | null; told: string };
}

export class Watcher {
  readonly socket: WebSocket;
  readonly attachment: Attachment;

  constructor(socket: WebSocket, attachment: Attachment = socket.deserializeAttachment()) {
    this.socket = socket;
    this.attachment = attachment;
  }

  get isOpen(): boolean {
    return this.socket.readyState === WebSocket.OPEN;
  }

  /** Notes a message from the client, and gives what is left of its budget. */
  hear(now: number): number {
    const { attachment } = this;
    attachment.budget = spendOne(
      attachment.budget ?? FULL_BUDGET,
      now - attachment.heardAt,
      attachment.unanswered,
    );
    attachment.heardAt = now;
    attachment.unanswered = 0;
    this.socket.serializeAttachment(attachment);
    return attachment.budget;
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
