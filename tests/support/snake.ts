const LETTERS = ".f#tO";

/** A field as rows of letters: `.` empty, `f` food, `#` obstacle, `t` trail, `O` body. */
export function pictureOf({ rows, cols, cells }) {
  const letters = Array.from<number, string>(cells, (cell) => LETTERS[cell]).join("");
  return Array.from({ length: rows }, (_, row) => letters.slice(row * cols, (row + 1) * cols));
}
