// The API reference, drawn from the OpenAPI document. It is our own because Swagger UI fails the
// accessibility checks that every page here passes, and cannot carry a new session into the next request.

import { type JSX, render } from "preact";
import { useState } from "preact/hooks";
import { API, get, insist } from "../client/api";
import { type OpenApi, routesOf } from "./openapi";
import { Operation } from "./operation";
import { Prose } from "./prose";
import { Fields, Type } from "./schema";
import type { Shared } from "./trial";
import "../styles/reference.css";

function Reference({ api }: { api: OpenApi }): JSX.Element {
  const [values, setValues] = useState({});
  const shared: Shared = { values, update: (changes) => setValues({ ...values, ...changes }) };
  const routes = routesOf(api);
  return (
    <>
      <div class="intro">
        <Prose text={api.info.description} />
        <p>
          Paths are under <code>{API}</code>. A session that you create here fills in the <code>id</code> and{" "}
          <code>token</code> of the other requests. Version {api.info.version}, also as{" "}
          <a href={`${API}/openapi.json`}>OpenAPI 3.1</a>.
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

insist(() => get<OpenApi>("/openapi.json")).then(
  (api) => show(<Reference api={api} />),
  () => show(<p role="alert">The API could not be reached. Reload the page to try again.</p>),
);
