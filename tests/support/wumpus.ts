// A plain model of Wumpus caves, as strings of letters, which shares no code with the game.

export function neighboursOf(cell, cave, cols) {
  const sideways = [cell - 1, cell + 1].filter(
    (next) => Math.floor(next / cols) === Math.floor(cell / cols),
  );
  return [cell - cols, cell + cols, ...sideways].filter((next) => cave[next] !== undefined);
}

export function awardIsReachable(cave, cols) {
  const seen = new Set([cave.indexOf("P")]);
  for (const cell of seen) {
    if (cave[cell] === "A") return true;
    for (const next of neighboursOf(cell, cave, cols)) {
      if (cave[next] === "S" || cave[next] === "A") seen.add(next);
    }
  }
  return false;
}

/** Every cave with the player on one of `starts`, a cell for each of the `pieces`, and a way to win. */
export function everyCave({ rows, cols, starts, pieces }) {
  const caves = [];
  const cells = Array.from({ length: rows * cols }, () => "S");

  function place(index, previous) {
    if (index === pieces.length) {
      if (awardIsReachable(cells, cols)) caves.push(cells.join(""));
      return;
    }
    const first = pieces[index] === pieces[index - 1] ? previous + 1 : 0;
    for (let cell = first; cell < cells.length; cell++) {
      if (cells[cell] !== "S") continue;
      cells[cell] = pieces[index];
      place(index + 1, cell);
      cells[cell] = "S";
    }
  }

  for (const start of starts) {
    cells[start] = "P";
    place(0, 0);
    cells[start] = "S";
  }
  return caves;
}

/** Plays seeds 1 to `games`, each with a fresh bot, and sums them up. */
export function playGames(game, createBot, given, games) {
  const options = game.parseOptions(given);
  const outcomes = { won: 0, lost: 0, finished: 0, "cut-off": 0 };
  let total = 0;
  for (let seed = 1; seed <= games; seed++) {
    const match = game.start(options, seed);
    const bot = createBot(seed);
    while (match.outcome === null) match.step(bot.act(match.observe()));
    outcomes[match.outcome]++;
    total += match.score;
  }
  return { winRate: outcomes.won / games, mean: total / games, cutOff: outcomes["cut-off"] };
}
