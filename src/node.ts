// The entry point `gridcade/node`: what needs files or processes. Every export here is a promise.

export { play, type PlayOptions } from "./files/snake/play.ts";
