// A browser's translation swaps text nodes for elements of its own, and Preact would go on updating the
// nodes that are gone. So no element here gets a text node from Preact: it gets its `textContent` set,
// which replaces whatever a translation left. Text beside other children gets a span of its own for that.

import { type ComponentChild, Fragment, h, options } from "preact";

const isText = (child: unknown): child is string | number =>
  typeof child === "string" || typeof child === "number";
const isNothing = (child: unknown) => child === undefined || child === null || typeof child === "boolean";

export function keepTextTranslatable(): void {
  options.vnode = ({ type, props }) => {
    const children: ComponentChild[] = Array.isArray(props.children) ? props.children : [props.children];
    // The charts hold only numbers, and SVG takes no `textContent` from Preact.
    if (type === "text" || !children.some(isText)) return;
    if (typeof type === "string" && children.every((child) => isText(child) || isNothing(child))) {
      Object.assign(props, { children: undefined, textContent: children.filter(isText).join("") });
    } else if (typeof type === "string" || type === Fragment) props.children = withSpans(children);
  };
}

/** Neighbouring texts share a span, so that they are translated as one. Every child keeps its place. */
function withSpans(children: ComponentChild[]): ComponentChild[] {
  let run = "";
  return children.map((child, index) => {
    if (!isText(child)) return child;
    run += child;
    if (isText(children[index + 1])) return null;
    const textContent = run;
    run = "";
    return h("span", { textContent, class: textContent.trim() ? undefined : "space" });
  });
}
