import { GameSession as DeployedSession } from "../worker";
import { takeOverAlarm } from "./alarms";
import { type CapacityEnv, withinCapacity } from "./capacity";
import { isOpen, noteSockets, noteUse } from "./open-sessions";

export class GameSession extends DeployedSession {
  readonly #id = this.ctx.id.toString();

  constructor(ctx: DurableObjectState, env: CapacityEnv) {
    takeOverAlarm(ctx);
    forgetSocketsOnAbort(ctx);
    super(ctx, withinCapacity(env));
    // An object that failed lost its sockets without being told.
    this.#countSockets();
  }

  override fetch(request: Request): Response {
    const response = super.fetch(request);
    this.#countSockets();
    return response;
  }

  /** A socket that is closing no longer counts, but its messages still keep the object open. */
  override webSocketMessage(socket: WebSocket, message: string | ArrayBuffer): void {
    noteUse(this.#id);
    super.webSocketMessage(socket, message);
  }

  override webSocketClose(socket: WebSocket): void {
    noteUse(this.#id);
    this.#countSockets(socket);
    super.webSocketClose(socket);
  }

  override erase(): Promise<void> {
    noteSockets(this.#id, 0);
    return super.erase();
  }

  /** RPC may not call `alarm` by that name. */
  ring(): Promise<void> {
    return this.alarm();
  }

  /** Frees its files now and not in 10 seconds, unless that would cut somebody off. Closing fails the call. */
  closeIfUnused(): void {
    if (isOpen(this.#id) || this.ctx.getWebSockets().length > 0) noteUse(this.#id);
    else this.ctx.abort("Closed after a sweep");
  }

  /** `closed` is a socket whose client has gone, though the runtime may still list it as open. */
  #countSockets(closed?: WebSocket): void {
    const isLive = (socket: WebSocket) => socket !== closed && socket.readyState === WebSocket.OPEN;
    noteSockets(this.#id, this.ctx.getWebSockets().filter(isLive).length);
  }
}

/** An abort drops the sockets with no close event. */
function forgetSocketsOnAbort(ctx: DurableObjectState): void {
  const abort = ctx.abort.bind(ctx);
  ctx.abort = (reason) => {
    noteSockets(ctx.id.toString(), 0);
    abort(reason);
  };
}
