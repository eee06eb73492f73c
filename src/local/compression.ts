import { parseAccept } from "hono/utils/accept";

/** The types that Cloudflare compresses. A spreadsheet is not one, so it keeps its `Content-Length`. */
const COMPRESSED = /^(text\/(html|plain|css|javascript)|application\/json|image\/svg)/;

/** workerd compresses a body as its `Content-Encoding` says, so Hono's middleware would do it twice. */
export function compressFor(request: Request, response: Response): Response {
  const accepted = request.headers.get("accept-encoding");
  if (!accepted || !COMPRESSED.test(response.headers.get("content-type") ?? "")) return response;
  const encoding = parseAccept(accepted).find(({ type, q }) => q > 0 && ["gzip", "br"].includes(type));
  if (!encoding) return response;
  response.headers.set("content-encoding", encoding.type);
  response.headers.append("vary", "Accept-Encoding");
  return response;
}
