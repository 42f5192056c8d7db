#!/usr/bin/env node
// Loading some forty modules takes longer than playing a Snake file does, and scripts run that
// command once a file. So the build also packs it, and the help, into one: see scripts/bundle.js.
const [command = "--help"] = process.argv.slice(2);
const isPacked = command === "snake" || command.startsWith("-");
await import(isPacked ? "./main.packed.js" : "./main.js");
