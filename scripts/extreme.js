/** Prisms in the classic game's slots. */

const [LENGTH, WIDTH, THICKNESS] = [75, 25, 15];
/** How far a bar's top lies to the side of its bottom. */
const SLANTS = [4, 6, 8];

/** @param {number} slant @param {number} thickness @returns {Prism} */
function bar(slant, thickness) {
  const [y, z, shift] = [(WIDTH - Math.abs(slant)) / 2, thickness / 2, slant / 2];
  return {
    length: LENGTH,
    section: [
      [-y - shift, -z],
      [y - shift, -z],
      [y + shift, z],
      [-y + shift, z],
    ],
  };
}

/** Each level lies on the tops of the bars below it, and most bars slant the same way. @param {Game} game */
function pieces(game) {
  /** @type {Piece[]} */
  const all = [];
  /** @type {Vector} */
  const middle = [0, 0, 0];
  for (let level = 1; level <= game.options.levels; level++) {
    const across = level % 2;
    const slants = game.shuffle(SLANTS).map((slant) => (game.random() < 0.9 ? slant : -slant));
    const thicknesses = slants.map(() => THICKNESS + 0.1 * (game.random() - 0.5));
    for (const [slot, slant] of slants.entries()) {
      /** @type {Vector} */
      const position = [middle[0], middle[1], middle[2] + thicknesses[slot] / 2];
      position[across] += (slot - 1) * (WIDTH + 0.3);
      const color = ["yellow", "orange", "red"][SLANTS.indexOf(Math.abs(slant))];
      all.push({ prism: bar(slant, thicknesses[slot]), position, yawDeg: across ? 0 : -90, level, slot, color });
    }
    middle[across] += (slants[0] + slants[1] + slants[2]) / 6;
    middle[2] += Math.max(...thicknesses);
  }
  return all;
}

/** @type {Variant} */
export default {
  name: "Extreme",
  rules: [
    "The bars are slanted: yellow a little, orange more, red most. The tower leans as it grows.",
    "Turn a bar end for end before you place it, to lean the next level the other way.",
  ],
  options: { levels: { default: 15 } },
  tower: (game) => ({ levels: 0, pieces: pieces(game) }),
};
