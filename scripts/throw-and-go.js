/** A die with six different orders: extra turns and reversing the round. */
import { COLORS, paint } from "./colors.js";

const [RED, BLUE, YELLOW] = COLORS;

const DIE = [
  { text: "● or end", color: "red", place: "end" },
  { text: "■ or middle", color: "blue", place: "middle" },
  { text: "▲ or end", color: "yellow", place: "end" },
  { text: "Any one" },
  { text: "Any two" },
  { text: "Reverse" },
];

/** @param {Game} game */
function roll(game) {
  const face = game.roll(DIE);
  game.state.face = face;
  if (face.color) game.say(`Take a ${face.color} block, or any ${face.place} block.`);
  if (face.text === "Any two") {
    game.state.second = true;
    game.extraTurn();
  }
  if (face.text === "Reverse") {
    game.reverse();
    game.card("The order of play turns round, and you take no block.", { title: "Reverse" });
    game.endTurn();
  }
}

/** @type {Variant} */
export default {
  name: "Throw and go",
  rules: [
    "Each level has a red, a blue and a yellow block. Throw the die and do as it says.",
    "A color with a place: take a block of that color, or any block at the end or in the middle of a level, as shown.",
    "Any one, any two: move one or two blocks of your choice. Reverse: the order turns round, and you take none.",
  ],
  state: { face: {}, second: false },
  standSeconds: 3,

  onBuild(game) {
    for (const block of game.blocks) paint(block, game.draw([RED, BLUE, YELLOW]));
  },

  onTurn(game) {
    if (!game.state.second) return roll(game);
    game.state.second = false;
    game.say("Now your second block.");
  },

  onStuck: roll,

  canTake(game, block) {
    const { color, place } = game.state.face;
    const here = block.slot === 0 || block.slot === game.slots - 1 ? "end" : "middle";
    return !color || block.color === color || here === place || `Take a ${color} block, or any ${place} block.`;
  },
};
