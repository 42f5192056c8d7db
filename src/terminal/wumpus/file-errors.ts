import type { Locale } from "../../games/wumpus/messages/messages.ts";

const FILE_ERROR = /^cannot (read|write) (.*): ([^:]*)$/s;

/** By their English, which `src/files/` gives. */
const CAUSES_IN_ITALIAN = new Map([
  ["permission is denied", "permesso negato"],
  ["the disk quota is used up", "lo spazio assegnato sul disco è esaurito"],
  ["a file is in the way of its folder", "al posto della sua cartella c'è un file"],
  ["it is a folder", "è una cartella"],
  ["its symbolic links go round in a circle", "i suoi collegamenti simbolici formano un ciclo"],
  ["the name is too long", "il nome è troppo lungo"],
  ["there is no such file", "il file non esiste"],
  ["the disk is full", "il disco è pieno"],
  ["a part of its path is not a folder", "una parte del percorso non è una cartella"],
  ["the disk is read-only", "il disco è di sola lettura"],
  ["it is read-only", "è di sola lettura"],
  ["it has too many lines", "ha troppe righe"],
]);

/** A message that a file cannot be read or written, in the player's language. Any other stays as it is. */
export function translateFileError(message: string, locale: Locale): string {
  const [, verb, path, cause = ""] = FILE_ERROR.exec(message) ?? [];
  if (locale === "en" || verb === undefined) return message;
  const action = verb === "read" ? "leggere" : "scrivere";
  return `impossibile ${action} ${path}: ${CAUSES_IN_ITALIAN.get(cause) ?? cause}`;
}
