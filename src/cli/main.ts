#!/usr/bin/env node
import { version } from "../../package.json";
import { HELP, readFlags } from "./flags";
import { serve } from "./serve";

const args = process.argv.slice(2);
try {
  if (args[0] === "verify") {
    // Loaded here, so that the server does not wait for its schemas.
    const { verify } = await import("./verify");
    process.exitCode = await verify(args.slice(1));
  } else {
    const flags = readFlags(args);
    if (flags.help) console.log(HELP);
    else if (flags.version) console.log(version);
    else await serve(flags);
  }
} catch (error) {
  console.error(`dicecup: ${error instanceof Error ? error.message : error}`);
  process.exit(1);
}
