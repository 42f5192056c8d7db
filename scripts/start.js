import { pathToFileURL } from "node:url";
import { CLI, ensureBuilt, ensureInstalled } from "./project.js";

ensureInstalled();
ensureBuilt();

// npm moves to the package's folder, but paths are meant from where the user typed them.
process.chdir(process.env["INIT_CWD"] ?? ".");
const args = process.argv.slice(2);
process.argv = [process.execPath, CLI, ...(args.length > 0 ? args : ["serve"])];
await import(pathToFileURL(CLI).href);
