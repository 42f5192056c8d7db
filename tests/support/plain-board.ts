/** A Tetris board with no tricks, to check the quick ones against. */
export class PlainBoard {
  constructor(width, height) {
    this.width = width;
    this.height = height;
    this.grid = Array.from({ length: height }, () => Array(width).fill(0));
    this.rowsCleared = 0;
  }

  fits(form, x, y) {
    return form.cells.every(([dx, dy]) => this.grid[y + dy]?.[x + dx] === 0);
  }

  landingY(form, x, y) {
    return this.fits(form, x, y + 1) ? this.landingY(form, x, y + 1) : y;
  }

  write(form, x, y, id) {
    for (const [dx, dy] of form.cells) this.grid[y + dy][x + dx] = id;
  }

  /** Returns the rows that were full. */
  clearFullRows() {
    const full = [...this.grid.keys()].filter((y) => !this.grid[y].includes(0));
    const kept = this.grid.filter((row) => row.includes(0));
    this.grid = [...full.map(() => Array(this.width).fill(0)), ...kept];
    this.rowsCleared += full.length;
    return full;
  }

  clone() {
    return Object.assign(new PlainBoard(this.width, this.height), structuredClone(this));
  }
}
