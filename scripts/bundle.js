// Packs the built command line into one file for each of the commands that scripts run again and
// again, with its libraries but with no other command. src/cli/bin.ts loads such a file in place
// of the modules, never beside them.
import { appendFileSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";

/** The CommonJS libraries need a `require` for Node's own modules. */
const REQUIRE = `import { createRequire as makeRequire } from "node:module";
const require = makeRequire(import.meta.url);`;

await pack("./snake/snake.js", "dist/cli/snake.packed.js");
await pack("./tetris-contest/contest.js", "dist/cli/contest.packed.js");

/**
 * @param {string} command its module, as commands.js imports it
 * @param {string} outfile
 */
async function pack(command, outfile) {
  const { metafile } = await build({
    entryPoints: ["dist/cli/main.js"],
    outfile,
    bundle: true,
    format: "esm",
    platform: "node",
    banner: { js: REQUIRE },
    plugins: [leaveOutCommandsBut(command)],
    minifyWhitespace: true,
    metafile: true,
  });
  appendLicences(outfile, Object.keys(metafile.inputs));
}

/**
 * @param {string} command
 * @returns {import("esbuild").Plugin}
 */
function leaveOutCommandsBut(command) {
  return {
    name: "leave-out-other-commands",
    setup(plugin) {
      plugin.onResolve({ filter: /^\./ }, ({ importer, kind, path }) => {
        const isCommand = kind === "dynamic-import" && importer.endsWith("commands.js");
        return isCommand && path !== command ? { path, external: true } : undefined;
      });
    },
  };
}

/**
 * A copy of a library must carry its licence.
 * @param {string} outfile
 * @param {string[]} inputs
 */
function appendLicences(outfile, inputs) {
  const folders = inputs.flatMap((path) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(path) ?? []);
  for (const folder of new Set(folders)) {
    const name = readdirSync(folder).find((file) => /^licen[cs]e/i.test(file));
    if (!name) throw new Error(`${folder} has no licence file`);
    appendFileSync(outfile, `\n/*! ${folder}\n${readFileSync(join(folder, name), "utf8")}*/\n`);
  }
}
