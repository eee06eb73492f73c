// Sends one operation from the page, and shows the same request as a curl command.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Creation } from "../../api/types";
import { API } from "../client/api";
import { Copyable } from "../ui/copyable";
import type { Parameter, Route } from "./openapi";

type Values = Record<string, string>;

/** The session and token that every trial shares, so that one can play a whole game on this page. */
export interface Shared {
  values: Values;
  update(values: Values): void;
}

interface Draft {
  method: string;
  url: string;
  headers: Values;
  body?: string;
}

const TOKEN: Parameter = { name: "token", in: "header", schema: {} };
const SHARED_NAMES = ["id", TOKEN.name];

export function Trial({ route, shared }: { route: Route; shared: Shared }): JSX.Element {
  const examples = Object.entries(route.requestBody?.content["application/json"]?.examples ?? {});
  const [body, setBody] = useState(JSON.stringify(examples[0]?.[1].value));
  const [own, setOwn] = useState<Values>(
    Object.fromEntries(route.parameters.map(({ name, example }) => [name, example ?? ""])),
  );
  const [reply, setReply] = useState({ status: "", text: "" });

  const values = { ...own, ...shared.values };
  const inputs = route.security.length > 0 ? [...route.parameters, TOKEN] : route.parameters;
  const draft = draftOf(route, inputs, values, body);
  const set = (name: string, value: string) =>
    SHARED_NAMES.includes(name) ? shared.update({ [name]: value }) : setOwn({ ...own, [name]: value });

  async function send(): Promise<void> {
    try {
      const response = await fetch(draft.url, { ...draft, cache: "no-store" });
      const text = await response.text();
      const json: Partial<Creation> | null = text.startsWith("{") ? JSON.parse(text) : null;
      if (json?.session && json.token) shared.update({ id: json.session.id, token: json.token });
      const etag = response.headers.get("etag");
      setReply({
        status: `${response.status}${etag ? `, ETag ${etag}` : ""}`,
        text: json ? JSON.stringify(json, null, 2) : text,
      });
    } catch (error) {
      setReply({ status: "No reply", text: String(error) });
    }
  }

  return (
    <div class="trial">
      <div class="row">
        {inputs.map(({ name, schema }) => (
          <label key={name} class="field">
            {name}
            <input
              type="text"
              value={values[name] ?? ""}
              placeholder={schema.enum?.join(", ") ?? String(schema.default ?? "")}
              onInput={(event) => set(name, event.currentTarget.value)}
            />
          </label>
        ))}
      </div>
      {examples.length > 0 && (
        <div class="row">
          <label class="field">
            Example
            <select
              onChange={(event) =>
                setBody(JSON.stringify(examples[event.currentTarget.selectedIndex]?.[1].value))
              }
            >
              {examples.map(([title]) => (
                <option key={title}>{title}</option>
              ))}
            </select>
          </label>
          <label class="field body">
            Body
            <input type="text" value={body} onInput={(event) => setBody(event.currentTarget.value)} />
          </label>
        </div>
      )}
      <Copyable text={curlOf(draft)} copyLabel="Copy">
        <button type="button" class="send" onClick={send}>
          Send
        </button>
      </Copyable>
      <p role="status">{reply.status}</p>
      {reply.text && <pre>{reply.text}</pre>}
    </div>
  );
}

function draftOf({ method, path }: Route, inputs: Parameter[], values: Values, body?: string): Draft {
  const given = (place: Parameter["in"]): Values =>
    Object.fromEntries(
      inputs
        .filter((input) => input.in === place && values[input.name])
        .map(({ name }) => [name, values[name] ?? ""]),
    );
  const filled = path.replace(/\{(\w+)\}/g, (_, name: string) =>
    encodeURIComponent(values[name] || name.toUpperCase()),
  );
  const query = new URLSearchParams(given("query")).toString();
  const { token, ...headers } = given("header");
  if (token) headers.Authorization = `Bearer ${token}`;
  return { method, url: `${location.origin}${API}${filled}${query && `?${query}`}`, headers, body };
}

function curlOf({ method, url, headers, body }: Draft): string {
  const quoted = (text: string) => `'${text.replaceAll("'", "'\\''")}'`;
  return [
    method === "GET" || body ? "curl" : `curl -X ${method}`,
    quoted(url),
    ...Object.entries(headers).map(([name, value]) => `-H ${quoted(`${name}: ${value}`)}`),
    ...(body ? [`-d ${quoted(body)}`] : []),
  ].join(" ");
}
