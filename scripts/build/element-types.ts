// The types of <dice-game>, for sites. They are made from its attributes and the API's Session, so they cannot drift.

import openapiTS, { astToString, type OpenAPI3 } from "openapi-typescript";
import { GAME_IDS } from "../../src/games/registry";
import { ATTRIBUTES } from "../../src/web/embed/attributes";

/** Any other attribute is a string. */
const ATTRIBUTE_TYPES: Record<string, string> = {
  game: GAME_IDS.map((id) => `"${id}"`).join(" | "),
  theme: '"light" | "dark"',
  rounds: `number | \`\${number}\``,
};

export async function elementTypes(openApiJson: string): Promise<string> {
  const attributes = ATTRIBUTES.map((name) => `  ${name}?: ${ATTRIBUTE_TYPES[name] ?? "string"} | null;`);
  const properties = ATTRIBUTES.flatMap((name) => [
    `  get ${name}(): string | null;`,
    `  set ${name}(value: DiceGameAttributes["${name}"]);`,
  ]);
  return `// The types of Dicecup's <dice-game>, for the DOM, React, Preact and Vue.
// Each @ts-ignore is for a project that lacks that framework.

// @ts-ignore
import type * as React from "react";
// @ts-ignore
import type * as Preact from "preact";
// @ts-ignore
import type * as Vue from "vue";

export type Session = components["schemas"]["Session"];
export type DiceGameEvent = CustomEvent<Session>;

export interface DiceGameAttributes {
${attributes.join("\n")}
}

export interface DiceGameElement extends HTMLElement {
${properties.join("\n")}
}

type Listener = (event: DiceGameEvent) => void;
type JsxProps = DiceGameAttributes & { "ondice-round"?: Listener; "ondice-end"?: Listener };
type VueProps = DiceGameAttributes & { onDiceRound?: Listener; onDiceEnd?: Listener };

declare global {
  interface HTMLElementTagNameMap {
    "dice-game": DiceGameElement;
  }
  // Both bubble, so any element, the document and the window can hear them.
  interface GlobalEventHandlersEventMap {
    "dice-round": DiceGameEvent;
    "dice-end": DiceGameEvent;
  }
}

// @ts-ignore
declare module "react" {
  namespace JSX {
    interface IntrinsicElements {
      "dice-game": React.DetailedHTMLProps<React.HTMLAttributes<DiceGameElement>, DiceGameElement> & JsxProps;
    }
  }
}

// @ts-ignore
declare module "preact" {
  namespace JSX {
    interface IntrinsicElements {
      "dice-game": Preact.JSX.HTMLAttributes<DiceGameElement> & JsxProps;
    }
  }
}

// @ts-ignore
declare module "vue" {
  interface GlobalComponents {
    "dice-game": new () => { $props: Vue.HTMLAttributes & Vue.PublicProps & VueProps };
  }
}

${await sessionTypes(JSON.parse(openApiJson))}`;
}

/** Session, and the schemas that it names. */
async function sessionTypes({ openapi, info, components }: OpenAPI3): Promise<string> {
  const all = components?.schemas ?? {};
  const needed = new Set(["Session"]);
  for (const name of needed)
    for (const [used] of JSON.stringify(all[name]).matchAll(/(?<=#\/components\/schemas\/)\w+/g))
      needed.add(used);
  const schemas = Object.fromEntries(Object.entries(all).filter(([name]) => needed.has(name)));
  return astToString(await openapiTS({ openapi, info, components: { schemas } }));
}
