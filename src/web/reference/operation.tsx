import type { JSX } from "preact";
import { Panel } from "../ui/common/panel";
import type { Shared } from "./carried";
import type { Route, Schema } from "./openapi";
import { Prose } from "./prose";
import { Fields, Type } from "./schema";
import { Trial } from "./trial";

export function Operation({ route, shared }: { route: Route; shared: Shared }): JSX.Element {
  const { method, path, summary, description, parameters, requestBody, responses } = route;
  const body = requestBody?.content["application/json"]?.schema;
  const asFields: Schema = {
    properties: Object.fromEntries(
      parameters.map(({ name, schema, description }) => [name, { ...schema, description }]),
    ),
    required: parameters.filter((parameter) => parameter.required).map(({ name }) => name),
  };
  const title = (
    <>
      <code>
        <b>{method}</b> {path}
      </code>{" "}
      <span>{summary}</span>
    </>
  );
  return (
    <Panel title={title} class="operation" keepsContent>
      <Prose text={description} />
      {parameters.length > 0 && <h3>Parameters</h3>}
      {parameters.length > 0 && <Fields schema={asFields} />}
      {body && <h3>Body</h3>}
      {body && <Fields schema={body} />}
      {!responses[101] && <h3>Try it</h3>}
      {!responses[101] && <Trial route={route} shared={shared} />}
      <h3>Replies</h3>
      <dl class="fields replies">
        {Object.entries(responses).map(([status, reply]) => {
          const schema = reply.content?.["application/json"]?.schema;
          return (
            <div key={status}>
              <dt>{status}</dt>
              <dd>
                <Prose text={reply.description} />
                {schema && <Type schema={schema} />}
              </dd>
            </div>
          );
        })}
      </dl>
    </Panel>
  );
}
