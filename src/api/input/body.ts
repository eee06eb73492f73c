import { readBytes } from "./bytes";
import { parseForm } from "./form";
import { parseJsonObject } from "./json";
import { type Fields, mistake } from "./mistake";
import { decodeText } from "./text";

/** The one reader of request bodies. It ignores Content-Type, since `curl -d` labels JSON as a form. */
export async function readBody(request: Request): Promise<Fields> {
  const text = decodeText(await readBytes(request))?.trim();
  if (text === undefined) {
    throw mistake(
      "The body is not valid text. Send it uncompressed, as UTF-8, or as UTF-16 with a byte-order mark. For a file, use curl's --data-binary: -d damages UTF-16.",
    );
  }
  if (text === "") return {};
  if (text.startsWith("--") && /content-disposition:/i.test(text)) {
    throw mistake(
      "The body is multipart, which the server does not read. Send JSON or a plain form: with curl, -d in place of -F.",
    );
  }
  return /^[^{["'][^=]*=/.test(text) ? parseForm(text) : parseJsonObject(text);
}
