// Packs the built command line into one file, with its libraries but with no command other than
// `snake`. src/cli/bin.ts loads that in place of the modules, never beside them.
import { appendFileSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";

const PACKED = "dist/cli/main.packed.js";
const PACKED_COMMAND = "./snake/snake.js";
/** The CommonJS libraries need a `require` for Node's own modules. */
const REQUIRE = `import { createRequire as makeRequire } from "node:module";
const require = makeRequire(import.meta.url);`;

/** @type {import("esbuild").Plugin} */
const leaveOutOtherCommands = {
  name: "leave-out-other-commands",
  setup(plugin) {
    plugin.onResolve({ filter: /^\./ }, ({ importer, kind, path }) => {
      const isCommand = kind === "dynamic-import" && importer.endsWith("commands.js");
      return isCommand && path !== PACKED_COMMAND ? { path, external: true } : undefined;
    });
  },
};

const { metafile } = await build({
  entryPoints: ["dist/cli/main.js"],
  outfile: PACKED,
  bundle: true,
  format: "esm",
  platform: "node",
  banner: { js: REQUIRE },
  plugins: [leaveOutOtherCommands],
  minifyWhitespace: true,
  metafile: true,
});

// A copy of a library must carry its licence.
const folders = Object.keys(metafile.inputs).flatMap(
  (path) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(path) ?? [],
);
for (const folder of new Set(folders)) {
  const name = readdirSync(folder).find((file) => /^licen[cs]e/i.test(file));
  if (!name) throw new Error(`${folder} has no licence file`);
  appendFileSync(PACKED, `\n/*! ${folder}\n${readFileSync(join(folder, name), "utf8")}*/\n`);
}
