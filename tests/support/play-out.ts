/** Plays a match to its end, or for so many turns, and returns each turn's action and events. */
export function playOut(match, bot, mostTurns = Infinity) {
  const turns = [];
  while (match.outcome === null && turns.length < mostTurns) {
    const action = bot.act(match.observe());
    match.step(action);
    turns.push({ action, events: match.events });
  }
  return turns;
}
