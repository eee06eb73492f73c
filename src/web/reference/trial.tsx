// Sends one operation from the page, and shows the same request as a curl command.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { ProblemBody } from "../../api/types";
import { abortAfter } from "../timeout";
import { Action } from "../ui/common/action";
import { Copyable } from "../ui/common/copyable";
import type { Shared } from "./carried";
import { curlOf, draftOf, type Values } from "./draft";
import type { Parameter, Route } from "./openapi";
import { faultInHeaders } from "./pasted";

const TOKEN: Parameter = { name: "token", in: "header", schema: {} };
const TIMEOUT_MS = 20_000;

interface Outcome {
  status: string;
  text?: string;
  problem?: ProblemBody;
  isWaiting?: boolean;
}

export function Trial({ route, shared }: { route: Route; shared: Shared }): JSX.Element {
  const { carried, choose, learn } = shared;
  const examples = Object.entries(route.requestBody?.content["application/json"]?.examples ?? {});
  const [body, setBody] = useState<string | undefined>(JSON.stringify(examples[0]?.[1].value));
  const [own, setOwn] = useState<Values>(
    Object.fromEntries(route.parameters.map(({ name, example }) => [name, example ?? ""])),
  );
  const [outcome, setOutcome] = useState<Outcome>({ status: "" });

  // Only this operation takes the code as its token.
  const tokenField = route.operationId === "takeSeat" ? "code" : "token";
  const token = carried[tokenField] ?? "";
  const values: Values = { ...own, id: carried.id, code: carried.code ?? own.code ?? "", token };
  const inputs = route.security.length > 0 ? [...route.parameters, TOKEN] : route.parameters;
  const draft = draftOf(route, inputs, values, body);

  function set(name: string, value: string): void {
    if (["token", "id", "code"].includes(name)) choose({ [name === "token" ? tokenField : name]: value });
    else setOwn({ ...own, [name]: value });
  }

  async function send(): Promise<void> {
    const fault = faultInHeaders(draft.headers);
    if (fault) return setOutcome({ status: `Not sent. ${fault}` });
    setOutcome({ status: "Waiting for the reply…", isWaiting: true });
    try {
      const response = await fetch(draft.url, {
        ...draft,
        cache: "no-store",
        signal: abortAfter(TIMEOUT_MS),
      });
      const text = await response.text();
      const json = text && response.headers.get("content-type")?.includes("json") ? JSON.parse(text) : null;
      if (response.ok && (json || !text.startsWith("{"))) learn(text);
      const etag = response.headers.get("etag");
      const status = `${response.status}${etag ? `, ETag ${etag}` : ""}`;
      setOutcome({
        status,
        text: json ? JSON.stringify(json, null, 2) : text,
        problem: response.ok ? undefined : json,
      });
    } catch {
      setOutcome({ status: "No reply came, so the outcome is unknown. Check the connection." });
    }
  }

  const tokens = route.security.length > 0 ? carried.tokens : [];
  return (
    <div class="trial stack">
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
        {tokens.length > 1 && (
          <label class="field">
            Whose
            <select value={values.token} onChange={(event) => set("token", event.currentTarget.value)}>
              {tokens.map(({ label, token }) => (
                <option key={token} value={token}>
                  {label}
                </option>
              ))}
            </select>
          </label>
        )}
      </div>
      {examples.length > 0 && (
        <div class="row">
          <label class="field">
            Example
            <select onChange={(event) => setBody(event.currentTarget.value)}>
              {examples.map(([title, { value }]) => (
                <option key={title} value={JSON.stringify(value)}>
                  {title}
                </option>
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
        <Action class="primary" isOff={outcome.isWaiting} meaning={outcome.status} onPress={send}>
          Send
        </Action>
      </Copyable>
      <p role="status">
        {outcome.status}{" "}
        {outcome.problem?.code && <a href={`#${outcome.problem.code}`}>{outcome.problem.code}</a>}
      </p>
      {outcome.text && <pre translate={false}>{outcome.text}</pre>}
    </div>
  );
}
