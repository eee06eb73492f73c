/**
 * On a connection of its own. After five busy seconds workerd closes a kept one as soon as it has replied,
 * and Node's fetch, unlike a browser's, does not send the next request again.
 */
export function fetchAlone(url, init = {}) {
  const headers = new Headers(init.headers);
  headers.set("connection", "close");
  return fetch(url, { ...init, headers, duplex: "half" });
}
