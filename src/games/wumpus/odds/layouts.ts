import { Mark } from "../cave.ts";
import { allCells, cellAt, positionOf, type Size } from "../grid.ts";
import { resultOfShot, startCells, type Rules } from "../rules.ts";
import { Bitboard, has, only, setOf, sizeOf, subsetsOf, type CellSet } from "./bitboard.ts";
import { cellsMarked, type Knowledge } from "./knowledge.ts";

/** A cave but for its award, which is as likely on any one of the `awardCells`. */
export interface Layout {
  readonly enemy: number;
  readonly dangers: CellSet;
  readonly stones: CellSet;
  readonly bats: CellSet;
  readonly awardCells: CellSet;
}

/** Calls `visit` with every layout that agrees with what is known. */
export function forEachLayout(knowledge: Knowledge, visit: (layout: Layout) => void): void {
  const { rules, start, shot } = knowledge;
  const board = new Bitboard(rules);
  const unexplored = setOf(cellsMarked(knowledge, Mark.unexplored));
  const completions = (mark: Mark, count: number): CellSet[] => {
    const found = setOf(cellsMarked(knowledge, mark));
    return subsetsOf(unexplored, count - sizeOf(found), found);
  };
  const warnings = knowledge.warnings.map(setOf);
  const dangerSets = subsetsOf(setOf(knowledge.dangerCells), rules.dangers).filter((dangers) =>
    warnings.every((suspects) => (suspects & dangers) !== 0),
  );
  const stoneSets = stoneCounts(rules).flatMap((count) => completions(Mark.stone, count));
  const batSets = completions(Mark.bats, rules.bats);

  function placeDangers(enemy: number, stones: CellSet, bats: CellSet): void {
    const taken = only(enemy) | stones | bats;
    for (const dangers of dangerSets) {
      if ((dangers & taken) !== 0) continue;
      const awardCells = board.reach(start, taken | dangers) & unexplored;
      if (awardCells !== 0) visit({ enemy, dangers, stones, bats, awardCells });
    }
  }

  for (const enemy of knowledge.enemyCells) {
    for (const stones of stoneSets) {
      const isStone = (cell: number): boolean => has(stones, cell);
      if (isStone(enemy)) continue;
      if (shot && resultOfShot(shot.flight, enemy, isStone) !== shot.result) continue;
      for (const bats of batSets) {
        if ((bats & (stones | only(enemy))) === 0) placeDangers(enemy, stones, bats);
      }
    }
  }
}

export function stoneCounts({ minStones, maxStones }: Rules): number[] {
  return Array.from({ length: maxStones - minStones + 1 }, (_, extra) => minStones + extra);
}

/** What a player knows before sensing anything. */
export function ignorance(rules: Rules, start: number): Knowledge {
  const cells = allCells(rules);
  const others = cells.filter((cell) => cell !== start);
  const marks = cells.map((cell) => (cell === start ? Mark.player : Mark.unexplored)).join("");
  const nothingSeen = { warnings: [], shot: null, batRides: 0 };
  return { rules, start, marks, enemyCells: others, dangerCells: others, ...nothingSeen };
}

/** The ways to lay a cave onto itself, each as the cell that every cell goes to. */
export function symmetriesOf(size: Size): number[][] {
  const { rows, cols } = size;
  const positions = allCells(size).map((cell) => positionOf(size, cell));
  const flips = [
    positions.map(([row, col]) => cellAt(size, [row, col])),
    positions.map(([row, col]) => cellAt(size, [rows - 1 - row, col])),
    positions.map(([row, col]) => cellAt(size, [row, cols - 1 - col])),
    positions.map(([row, col]) => cellAt(size, [rows - 1 - row, cols - 1 - col])),
  ];
  if (rows !== cols) return flips;
  const transposed = positions.map(([row, col]) => cellAt(size, [col, row]));
  return [...flips, ...flips.map((flip) => flip.map((cell) => transposed[cell]!))];
}

/** The lowest of each group of starts that are alike by symmetry, with the size of its group. */
export function distinctStarts(rules: Rules): Map<number, number> {
  const symmetries = symmetriesOf(rules);
  const counts = new Map<number, number>();
  for (const start of startCells(rules, rules.start)) {
    const lowest = Math.min(...symmetries.map((symmetry) => symmetry[start]!));
    counts.set(lowest, (counts.get(lowest) ?? 0) + 1);
  }
  return counts;
}

/** How many caves the generator can give, by their number of stones. */
export function countCaves(rules: Rules): number[] {
  const caves = Array.from({ length: rules.maxStones + 1 }, () => 0);
  for (const [start, alike] of distinctStarts(rules)) {
    forEachLayout(ignorance(rules, start), ({ stones, awardCells }) => {
      caves[sizeOf(stones)]! += alike * sizeOf(awardCells);
    });
  }
  return caves;
}

/** An upper bound on what `forEachLayout` goes through for one start. */
export function mostLayouts(rules: Rules): number {
  const free = rules.rows * rules.cols - 1;
  const hazards = free * choose(free - 1, rules.dangers);
  const left = free - 1 - rules.dangers;
  const stones = stoneCounts(rules).map((count) => choose(left - rules.bats, count));
  return hazards * choose(left, rules.bats) * stones.reduce((sum, ways) => sum + ways);
}

function choose(total: number, count: number): number {
  let ways = 1;
  for (let chosen = 0; chosen < count; chosen++) ways = (ways * (total - chosen)) / (chosen + 1);
  return ways;
}
