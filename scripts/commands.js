/** The party game: hidden writing, a deck with columns, and asking a player. */
import commands from "./decks/commands.csv";
import forfeits from "./decks/forfeits.txt";

/** @type {Variant} */
export default {
  name: "Commands",
  rules: [
    "A command is hidden under each block. It is for you, or for another player whom you choose.",
    "Whoever topples the tower pays a forfeit.",
  ],

  onBuild(game) {
    for (const block of game.blocks) {
      block.data.command = game.draw(commands);
      block.faces.bottom = block.data.command.text;
      block.hidden = true;
    }
  },

  onTake(game, block) {
    const command = block.data.command;
    const others = game.players.filter((player) => player !== game.player && !player.out);
    let player = game.player;
    if (command.for?.toLowerCase() === "other" && others.length > 0) {
      const name = game.ask(command.text, { title: "Who must do this?", choices: others.map((other) => other.name) });
      player = others.find((other) => other.name === name) ?? player;
    }
    game.card(command.text, { title: "Command", player });
  },

  onEnd(game, { losers }) {
    for (const player of losers) game.card(game.draw(forfeits).text, { title: "The loser's forfeit", player });
  },
};
