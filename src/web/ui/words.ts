export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** An error's message, which is written to follow "error:", as a sentence. A file's name keeps its case. */
export function asSentence(message: string): string {
  const sentence = /^\S+[.:]\S*\s/.test(message) ? message : capitalised(message);
  return /[.?!]$/.test(sentence) ? sentence : `${sentence}.`;
}

/** "dropFrames" and "cut-off" as "Drop frames" and "Cut off". */
export function labelOf(name: string): string {
  return capitalised(name.replace(/[A-Z]/g, " $&").replaceAll("-", " ").toLowerCase());
}
