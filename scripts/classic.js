/** The classic game. Every other variant starts from these rules. */

/** The highest level that has all its blocks. */
function highestCompleteLevel(game) {
  const counts = new Map();
  for (const block of game.blocks) counts.set(block.level, (counts.get(block.level) ?? 0) + 1);
  return Math.max(0, ...[...counts].filter(([, count]) => count === game.slotsPerLevel).map(([level]) => level));
}

export default {
  name: "Classic",
  rules: [
    "Take one block from below the highest complete level.",
    "You may tap blocks to find a loose one. A shifted block is pushed back before you touch another.",
    "Place the block on top, crosswise. Finish a level before you start the next.",
    "Your turn ends 10 seconds after placing, or when the next player touches the tower.",
    "If any block falls in your turn you lose, and the player before you wins.",
  ],
  tower: { levels: 18 },
  standSeconds: 10,

  canTake(game, block) {
    return block.level < highestCompleteLevel(game) || "Take a block from below the highest complete level.";
  },

  canPlace(game, spot) {
    return spot.level <= highestCompleteLevel(game) + 1 || "Finish the top level first.";
  },

  onFall(game) {
    return game.players.length === 1 ? {} : { winners: [game.previous], losers: [game.player] };
  },
};
