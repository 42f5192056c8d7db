// Boards as text, for tests of the real-time rulesets.

/** Fills the bottom of the board: "#" is a filled cell. */
export function layRows(match, rows) {
  const { board } = match;
  board.clear();
  rows.forEach((row, index) => {
    const y = board.height - rows.length + index;
    for (let x = 0; x < row.length; x++) if (row[x] === "#") board.setCell(x, y, 1);
  });
}

/** The fixed cells, from the highest filled row down. */
export function stackOf(match) {
  const { width, height, cells } = match.observe();
  const marks = cells.map((cell) => (cell === 0 ? "." : "#")).join("");
  const rows = Array.from({ length: height }, (_, y) => marks.slice(y * width, (y + 1) * width));
  const top = rows.findIndex((row) => row.includes("#"));
  return top === -1 ? [] : rows.slice(top);
}

/** The piece in play within its box, as in ".../###/.#.". */
export function pictureOf(match, cols, rows) {
  const { forms, direction } = match.observe().piece;
  const picture = Array.from({ length: rows }, () => Array(cols).fill("."));
  for (const [x, y] of forms[direction]) picture[y][x] = "#";
  return picture.map((row) => row.join("")).join("/");
}

/** Plays keys, and numbers as waits of so many milliseconds. */
export function press(match, ...inputs) {
  for (const input of inputs) {
    if (typeof input === "number") match.step("wait", input);
    else match.step(input);
  }
}
