import { buildHeaders } from "./headers";
import { buildPages } from "./pages";
import { buildServer } from "./server";

await buildPages();
buildHeaders();
await buildServer();
