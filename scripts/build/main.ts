import { buildPages } from "./pages";
import { buildServer } from "./server";

await buildPages();
await buildServer();
