import { existsSync } from "node:fs";
import { join } from "node:path";
import { ensureBuilt, ensureInstalled, ROOT } from "./project.js";

// `npm install --global GIT-URL` runs this without having installed the build's tools.
if (!existsSync(join(ROOT, "node_modules/typescript"))) ensureInstalled();
ensureBuilt();
