// Builds the browser app into dist/web: a static site, with no address of its own in it.
import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { transformSync } from "esbuild";
import { defineConfig } from "vite";
import { ROOT } from "./project.js";

const APP = join(ROOT, "src/web");
const PYODIDE = join(ROOT, "node_modules/pyodide");
const PYODIDE_FILES = [
  "pyodide.mjs",
  "pyodide.asm.mjs",
  "pyodide.asm.wasm",
  "pyodide-lock.json",
  "python_stdlib.zip",
];
const { version } = JSON.parse(readFileSync(join(PYODIDE, "package.json"), "utf8"));
const PYODIDE_FOLDER = `assets/pyodide-${version}/`;
const LAB_CHUNK_KB = 700;

/** @type {import("vite").Plugin} */
const copyPyodide = {
  name: "copy-pyodide",
  generateBundle() {
    for (const name of PYODIDE_FILES) {
      const source = readFileSync(join(PYODIDE, name));
      this.emitFile({ type: "asset", fileName: PYODIDE_FOLDER + name, source });
    }
  },
};

/** @type {import("vite").Plugin} */
const addServiceWorker = {
  name: "add-service-worker",
  enforce: "post",
  generateBundle(_options, bundle) {
    // Python is large, so it is stored only once it has been chosen.
    const built = Object.keys(bundle).filter((name) => /^assets\/[^/]+$/.test(name));
    const files = ["./", ...readdirSync(join(APP, "public")), ...built.toSorted()];
    const build = createHash("sha256").update(files.join()).digest("hex");
    const { code } = transformSync(readFileSync(join(APP, "app/service-worker.ts"), "utf8"), {
      loader: "ts",
      format: "iife",
      define: { APP_FILES: JSON.stringify(files), APP_BUILD: JSON.stringify(build) },
    });
    this.emitFile({ type: "asset", fileName: "service-worker.js", source: code });
  },
};

export default defineConfig({
  root: APP,
  base: "./",
  logLevel: "warn",
  define: { PYODIDE_FOLDER: JSON.stringify(`../${PYODIDE_FOLDER}`) },
  plugins: [copyPyodide, addServiceWorker],
  worker: { format: "es" },
  build: {
    outDir: join(ROOT, "dist/web"),
    emptyOutDir: true,
    license: { fileName: "licenses.txt" },
    reportCompressedSize: false,
    chunkSizeWarningLimit: LAB_CHUNK_KB,
    modulePreload: { polyfill: false },
  },
});
