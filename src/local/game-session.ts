import { refuse } from "../session/refusal";
import { GameSession as DeployedSession } from "../worker";
import { takeOverAlarm } from "./alarms";
import { type CapacityEnv, withinCapacity } from "./capacity";
import { hasRoomForSocket, isOpen, noteSockets, noteUse } from "./open-sessions";

export class GameSession extends DeployedSession {
  readonly #id = this.ctx.id.toString();
  readonly #capacity: number;

  constructor(ctx: DurableObjectState, env: CapacityEnv) {
    takeOverAlarm(ctx);
    forgetSocketsOnAbort(ctx);
    super(ctx, withinCapacity(env));
    this.#capacity = env.SESSION_CAPACITY;
    // An object that failed lost its sockets without being told.
    this.#countSockets();
  }

  override async fetch(request: Request): Promise<Response> {
    if (!hasRoomForSocket(this.#id, this.#capacity))
      return Response.json(
        refuse("unavailable", "The server has no room for another socket. Poll the session."),
      );
    const response = await super.fetch(request);
    this.#countSockets();
    return response;
  }

  override webSocketClose(socket: WebSocket): void {
    noteUse(this.#id);
    this.#countSockets(socket);
    super.webSocketClose(socket);
  }

  /** Empties the file afterwards. Otherwise the next check would reuse its space, and pass on a full disk. */
  override async tryWriting(): Promise<void> {
    await super.tryWriting();
    await this.ctx.storage.sync();
    await this.ctx.storage.deleteAll();
  }

  /** RPC may not call `alarm` by that name. */
  runAlarm(): Promise<void> {
    return this.alarm();
  }

  /** Frees its files now and not in 10 seconds, unless that would cut somebody off. Closing fails the call. */
  closeIfUnused(): void {
    if (isOpen(this.#id) || this.ctx.getWebSockets().length > 0) noteUse(this.#id);
    else this.ctx.abort("Closed after a sweep");
  }

  /** A closing socket still holds its descriptors. `closed` has released its own, though the runtime may list it. */
  #countSockets(closed?: WebSocket): void {
    const isLive = (socket: WebSocket) => socket !== closed && socket.readyState !== WebSocket.CLOSED;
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
