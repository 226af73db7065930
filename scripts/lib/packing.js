/** Packs a tower with tetrominoes, so that it stands and has voids. */

/** @typedef {[number, number, number]} Cell */

const DRAWINGS = [["xxxx"], ["xx", "xx"], ["xxx", ".x."], ["xxx", "x.."], ["xx.", ".xx"]];
const VOIDS = 0.05;
const SIDEWAYS = [
  [1, 0],
  [-1, 0],
  [0, 1],
  [0, -1],
];

/** Every way that a drawing can lie or stand. @param {string[]} rows @returns {Cell[][]} */
function turnsOf(rows) {
  const flat = rows.flatMap((row, v) => [...row].flatMap((mark, u) => (mark === "x" ? [[u, v]] : [])));
  const turns = new Map();
  for (const [first, second] of [
    [0, 1],
    [1, 0],
    [0, 2],
    [2, 0],
    [1, 2],
    [2, 1],
  ]) {
    for (let flips = 0; flips < 4; flips++) {
      const cells = flat.map(([u, v]) =>
        Object.assign([0, 0, 0], { [first]: flips & 1 ? -u : u, [second]: flips & 2 ? -v : v }),
      );
      const least = [0, 1, 2].map((axis) => Math.min(...cells.map((cell) => cell[axis])));
      const turn = cells.map((cell) => cell.map((value, axis) => value - least[axis])).sort();
      turns.set(String(turn), turn);
    }
  }
  return [...turns.values()];
}

/** For each shape, every way to lay it with one of its lowest cells at the origin. */
const WAYS = DRAWINGS.map((rows) =>
  turnsOf(rows).flatMap((turn) =>
    turn.filter(([, , z]) => z === 0).map(([a, b]) => turn.map(([x, y, z]) => /** @type {Cell} */ ([x - a, y - b, z]))),
  ),
);

/**
 * A cell is sound if a load on it cannot tip its piece: it is over a sound cell, or between two that are. Every piece has
 * three sound cells or four, and the corners are sound all the way up.
 * @param {Game} game @param {Cell} size
 * @returns {{cells: Cell[], loose: boolean}[]} `loose` if the piece can slide out sideways
 */
export function pack(game, [width, depth, height]) {
  /** @type {Cell[][]} */
  const pieces = [];
  /** @type {({piece: number, sound: boolean} | undefined)[]} */
  const grid = [];
  const inside = (/** @type {number} */ x, /** @type {number} */ y) => x >= 0 && x < width && y >= 0 && y < depth;
  const index = (/** @type {number[]} */ [x, y, z]) => (z * depth + y) * width + x;
  const corner = (/** @type {number[]} */ [x, y]) => x % (width - 1) === 0 && y % (depth - 1) === 0;

  /** Lays the piece if it fits and would stay. @param {Cell[]} cells */
  function lay(cells) {
    if (cells.some((cell) => !inside(cell[0], cell[1]) || cell[2] >= height || grid[index(cell)])) return false;
    const feet = cells.filter(([x, y, z]) => z === 0 || grid[index([x, y, z - 1])]?.sound);
    const sound = cells.map(([x, y]) =>
      feet.some(([a, b]) => feet.some(([c, d]) => a <= x && x <= c && b <= y && y <= d && (a === c || b === d))),
    );
    if (sound.filter(Boolean).length < 3 || cells.some((cell, i) => corner(cell) && !sound[i])) return false;
    // An overhang would roof in a corner.
    if (cells.some((cell) => corner(cell) && !feet.some(([a, b]) => a === cell[0] && b === cell[1]))) return false;
    for (const [i, cell] of cells.entries()) grid[index(cell)] = { piece: pieces.length, sound: sound[i] };
    return pieces.push(cells) > 0;
  }

  const plan = Array.from({ length: width * depth }, (_, i) => [i % width, Math.floor(i / width)]);
  const ways = WAYS.map(game.shuffle);
  for (let z = 0; z < height; z++) {
    for (const [x, y] of game.shuffle(plan).sort((a, b) => Number(corner(b)) - Number(corner(a)))) {
      if (grid[index([x, y, z])] || (!corner([x, y]) && game.random() < VOIDS)) continue;
      game.shuffle(ways).some((shape) => {
        const start = Math.floor(game.random() * shape.length);
        return shape.some((_, i) => lay(shape[(start + i) % shape.length].map(([a, b, c]) => [x + a, y + b, z + c])));
      });
    }
  }

  /** @param {number} piece @param {Cell} cell @param {number[]} way @returns {boolean} */
  const passes = (piece, [x, y, z], [dx, dy]) =>
    !inside(x, y) ||
    ((grid[index([x, y, z])]?.piece ?? piece) === piece && passes(piece, [x + dx, y + dy, z], [dx, dy]));
  return pieces.map((cells, piece) => ({
    cells,
    loose: SIDEWAYS.some((way) => cells.every((cell) => passes(piece, cell, way))),
  }));
}

/** The layers of a piece, as `cells` takes them, and the middle of the box around it. @param {Cell[]} cells */
export function drawing(cells) {
  const [xs, ys, zs] = [0, 1, 2].map((axis) => [...new Set(cells.map((cell) => cell[axis]))].sort((a, b) => a - b));
  const has = new Set(cells.map(String));
  return {
    layers: zs.map((z) => ys.map((y) => xs.map((x) => (has.has(`${x},${y},${z}`) ? "x" : ".")).join("")).reverse()),
    middle: [xs, ys, zs].map((values) => values[0] + values.length / 2),
  };
}
