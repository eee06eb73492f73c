// Test files share a process, so a hook in a helper would reach only the first. A setup file runs for each.

import { afterAll } from "vitest";
import { cleanUp } from "./server";

afterAll(cleanUp);
