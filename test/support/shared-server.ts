import { inject } from "vitest";
import { clientAt } from "./server";

/** For every test that needs no flags, log or restart of its own. It has no rate limits. */
export const server = clientAt(inject("origin"));
