// Choose the deck in the list above to edit it.
import tasks from "towerlab/decks/forfeits.txt";

/** @type {Variant} */
export default {
  name: "My cards",
  rules: ["Do a task after each move. The table votes."],

  onPlace(game) {
    game.card(game.draw(tasks).text, { title: "Task" });
    const choices = ["Yes", "No"];
    const vote = game.vote("Well done?", { choices });
    if (vote.winner === "Yes") game.player.score += 1;
  },
};
