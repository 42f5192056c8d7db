import { InputError } from "../core/errors.ts";
import { parseTypedJson } from "./typed-json.ts";
import { decodeText } from "./text.ts";

/** The value in a JSON file, however it was saved or typed. Throws InputError. */
export function parseJsonFile(bytes: Uint8Array): unknown {
  const text = decodeText(bytes);
  try {
    return JSON.parse(text);
  } catch {
    if (text.trim() === "") throw new InputError("the file is empty");
    return parseTypedJson(text);
  }
}
