// Another site: a different host name as well as a different port.

import { once } from "node:events";
import { createServer } from "node:http";

const LISTENER = `<script>
  var events = [], messages = [];
  for (const type of ["dice-round", "dice-end"]) addEventListener(type, (e) => events.push({ type, id: e.target.id, detail: e.detail }));
  addEventListener("message", (e) => messages.push(e.data));
</script>`;

const handlers = new Map();
const site = createServer((request, response) => {
  const handle = handlers.get(request.url) ?? handlers.get(request.url.split("?")[0]);
  if (handle) handle(request, response);
  else response.writeHead(404).end();
});
await once(site.listen(0, "127.0.0.1"), "listening");
site.unref();

export const SITE = `http://localhost:${site.address().port}`;

export function serveAt(path, handle) {
  handlers.set(path, handle);
  return SITE + path;
}

export function scriptAt(path, code) {
  return serveAt(path, (_, response) => response.setHeader("content-type", "text/javascript").end(code));
}

/** The page gathers the element's `events`, and the `messages` of its frames. */
export function siteWith(html, headers = {}) {
  return serveAt(`/page-${handlers.size}`, (_, response) =>
    response
      .writeHead(200, { "content-type": "text/html", ...headers })
      .end(`<!doctype html>${LISTENER}${html}`),
  );
}
