/** A task on every block: the shortest use of a deck. */
import tasks from "./decks/forfeits.txt";

/** @type {Variant} */
export default {
  name: "Forfeits",
  rules: ["Each block carries a task. Place the block, then do what it says."],

  onBuild(game) {
    for (const block of game.blocks) {
      block.data.task = game.draw(tasks).text;
      block.faces.top = block.data.task;
    }
  },

  onPlace(game, block) {
    game.card(block.data.task, { title: "Your task" });
  },
};
