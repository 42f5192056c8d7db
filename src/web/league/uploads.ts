import { InputError } from "../../core/errors.ts";
import {
  EntryBudget,
  isLeftOutOfEntry,
  UPLOAD_LIMITS,
  type Upload,
} from "../../core/league/upload.ts";
import { BOT_FILE_NAMES } from "../../core/starter/starter.ts";
import { LAB_LANGUAGES } from "../bots/messages.ts";
import { draftOf } from "../storage/drafts.ts";
import { readFile } from "../ui/files.tsx";

/** One file as it is; several, or a folder's, as a zip. Rejects with InputError. */
export async function uploadOf(files: readonly File[]): Promise<Upload> {
  const first = files[0]!;
  if (files.length === 1 && first.webkitRelativePath === "") {
    const bytes = await readFile(first, UPLOAD_LIMITS.bytes, (read) => new Uint8Array(read));
    return { filename: first.name, bytes };
  }
  const budget = new EntryBudget();
  const contents = new Map<string, Uint8Array>();
  for (const file of files) {
    // A folder's files have its name in front.
    const path = file.webkitRelativePath.replace(/^[^/]*\//, "") || file.name;
    if (isLeftOutOfEntry(path)) continue;
    budget.spend(file.size);
    contents.set(path, await readFile(file, UPLOAD_LIMITS.unpackedBytes, (bytes) => bytes));
  }
  if (contents.size === 0) throw new InputError("there is nothing to send in that folder");
  const { zipSync } = await import("fflate");
  const folder = first.webkitRelativePath.split("/")[0] || "entry";
  return {
    filename: `${folder}.zip`,
    bytes: new Uint8Array(zipSync(Object.fromEntries(contents))),
  };
}

/** What the lab holds for a game: one bot at most in each language. */
export function labUploads(game: string): Upload[] {
  return LAB_LANGUAGES.flatMap((language) => {
    const source = draftOf(game, language);
    if (source === undefined) return [];
    return [{ filename: BOT_FILE_NAMES[language], bytes: new TextEncoder().encode(source) }];
  });
}
