// The API reference, drawn from the OpenAPI document. It is our own because Swagger UI fails the
// accessibility checks that every page here passes, and cannot carry a new session into the next request.

import { type JSX, render } from "preact";
import { useState } from "preact/hooks";
import { API_PATH } from "../../session/paths";
import { get } from "../client/api";
import { keepTextTranslatable } from "../translatable";
import { NO_SESSION, type Shared, takeReply } from "./carried";
import { type OpenApi, routesOf } from "./openapi";
import { Operation } from "./operation";
import { Prose } from "./prose";
import { Fields, Type } from "./schema";
import "../styles/reference.css";

function Reference({ api }: { api: OpenApi }): JSX.Element {
  const [carried, setCarried] = useState(NO_SESSION);
  const shared: Shared = {
    carried,
    choose: (changes) => setCarried((before) => ({ ...before, ...changes })),
    learn: (reply) => setCarried((before) => takeReply(before, reply)),
  };
  const routes = routesOf(api);
  return (
    <>
      <div class="stack">
        <Prose text={api.info.description} />
        <p>
          Paths are under <code>{API_PATH}</code>. A session that you create here fills in the <code>id</code>
          , <code>token</code> and <code>code</code> of the other requests. Version {api.info.version}, also
          as <a href={`${API_PATH}/openapi.json`}>OpenAPI 3.1</a>.
        </p>
      </div>
      {api.tags.map(({ name }) => (
        <section key={name}>
          <h2>{name}</h2>
          {routes
            .filter((route) => route.tags.includes(name))
            .map((route) => (
              <Operation key={route.operationId} route={route} shared={shared} />
            ))}
        </section>
      ))}
      <h2>Schemas</h2>
      {Object.entries(api.components.schemas).map(([name, schema]) => (
        <section key={name} id={`schema-${name}`} class="schema">
          <h3>{name}</h3>
          <Prose text={schema.description} />
          {schema.properties ? <Fields schema={schema} /> : <Type schema={schema} />}
        </section>
      ))}
    </>
  );
}

function show(content: JSX.Element): void {
  render(content, document.querySelector("#viewer") ?? document.body);
  // The error codes have been pushed down since the browser scrolled to the one in the address.
  document.getElementById(location.hash.slice(1))?.scrollIntoView();
}

keepTextTranslatable();
get<OpenApi>("/openapi.json").then(
  (api) => show(<Reference api={api} />),
  () => show(<p role="alert">The API could not be reached. Reload the page to try again.</p>),
);
