import { parseAccept } from "hono/utils/accept";

/** The types that Cloudflare compresses. A spreadsheet is not one, so it keeps its `Content-Length`. */
const COMPRESSED = /^(text\/(html|plain|css|javascript)|application\/json|image\/svg)/;

/** workerd compresses a body as its `Content-Encoding` says, so Hono's middleware would do it twice. */
export function compressFor(request: Request, response: Response): Response {
  const { headers } = response;
  const isCompressible = COMPRESSED.test(headers.get("content-type") ?? "");
  // A 304 has no type. So that it agrees with the whole reply, every reply with an ETag is treated alike.
  const etag = headers.get("etag");
  if (!isCompressible && !etag) return response;
  headers.append("vary", "Accept-Encoding");

  const accepted = parseAccept(request.headers.get("accept-encoding") ?? "");
  const encoding = accepted.find(({ type, q }) => q > 0 && ["gzip", "br"].includes(type));
  if (!encoding) return response;
  // A strong ETag would promise the very same bytes as the plain reply has.
  if (etag) headers.set("etag", `W/${etag}`);
  if (isCompressible) headers.set("content-encoding", encoding.type);
  return response;
}
