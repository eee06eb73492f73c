import { cleanUp, startServer } from "./server";

export default async function setup({ provide }) {
  provide("origin", (await startServer({ flags: ["--no-rate-limit"] })).origin);
  return cleanUp;
}
