/**
 * A header on the reply that opens a socket. `fetch` cannot get a new name as the other methods do, so this
 * is how the Worker knows that the object will send Sessions of the shape that it promises.
 */
export const SOCKET_MARK = "dicecup-socket-v6";
