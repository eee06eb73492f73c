// A request as the fields of a trial describe it.

import { API_PATH } from "../../session/paths";
import type { Parameter, Route } from "./openapi";
import { headerIn, tokenIn, unwrapped } from "./pasted";

export type Values = Record<string, string>;

export interface Draft {
  method: string;
  url: string;
  headers: Values;
  body?: string;
}

export function draftOf({ method, path }: Route, inputs: Parameter[], values: Values, body?: string): Draft {
  const given = (place: Parameter["in"], read: (text: string, name: string) => string): Values =>
    Object.fromEntries(
      inputs
        .filter((input) => input.in === place)
        .map(({ name }) => [name, read(values[name] ?? "", name)])
        .filter(([, value]) => value),
    );
  const inPath = given("path", unwrapped);
  const filled = path.replace(/\{(\w+)\}/g, (_, name: string) =>
    encodeURIComponent(inPath[name] ?? name.toUpperCase()),
  );
  const query = new URLSearchParams(given("query", unwrapped)).toString();
  const { token, ...headers } = given("header", (text, name) =>
    (name === "token" ? tokenIn : headerIn)(text),
  );
  if (token) headers.Authorization = `Bearer ${token}`;
  return { method, url: `${location.origin}${API_PATH}${filled}${query && `?${query}`}`, headers, body };
}

export function curlOf({ method, url, headers, body }: Draft): string {
  const quoted = (text: string) => `'${text.replaceAll("'", "'\\''")}'`;
  return [
    method === "GET" || body ? "curl" : `curl -X ${method}`,
    quoted(url),
    ...Object.entries(headers).map(([name, value]) => `-H ${quoted(`${name}: ${value}`)}`),
    ...(body ? [`-d ${quoted(body)}`] : []),
  ].join(" ");
}
