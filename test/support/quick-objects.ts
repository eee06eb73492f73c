// Works around two slow spots in the Vitest pool. Without this, the tests inside workerd take more than twice as long.

import { DurableObject } from "cloudflare:workers";
import * as main from "../../src/worker";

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

// Before each call to an object, the pool asks Vite whether the Worker's source has changed.
const { moduleRunner } = globalThis.__vitest_mocker__;
const load = moduleRunner.import.bind(moduleRunner);
moduleRunner.import = async (path) => (path.endsWith("/src/worker.ts") ? main : load(path));
