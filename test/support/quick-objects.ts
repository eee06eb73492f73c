// Works around a fault of the Vitest pool. Without this, the tests inside workerd take twice as long.

import { DurableObject } from "cloudflare:workers";

// The pool wraps a class's prototype in one more proxy for each object that it makes, so every call gets slower.
// Later versions do not: https://github.com/cloudflare/workers-sdk/issues/15092
const firstPrototypes = new Map();
const { construct } = Reflect;
Reflect.construct = (base, args, subclass = base) => {
  if (base === DurableObject) {
    if (!firstPrototypes.has(subclass)) firstPrototypes.set(subclass, subclass.prototype);
    subclass.prototype = firstPrototypes.get(subclass);
  }
  return construct(base, args, subclass);
};
