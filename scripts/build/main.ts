import { buildAssetRules, listFiles } from "./asset-rules";
import { buildPages } from "./pages";
import { buildServer } from "./server";

await buildPages();
const files = listFiles();
buildAssetRules(Object.keys(files));
await buildServer(files);
