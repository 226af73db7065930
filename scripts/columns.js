/** Columns and floors: marks on pieces, passing a turn, and handing a player a new piece. */

const COLORS = ["red", "blue", "yellow", "green", "purple", "orange", "white", "black"];
const HEIGHT = 48;
const PLATE = 6;
/** Thin, six-sided and thick, for 1, 2 and 3 points a floor. */
const KINDS = [
  { sides: 12, diameter: 16 },
  { sides: 6, diameter: 20 },
  { sides: 12, diameter: 22 },
];

/** Floor 0 is the table. @param {number} floor @returns {Piece} */
function plate(floor) {
  const diameter = Math.max(80, 185 - 20 * floor);
  return { prism: { axis: "z", sides: 8, diameter, length: PLATE }, data: { plate: floor } };
}

/** Two rings of columns under the first floor. Each player has the same set. @param {Game} game */
function pieces(game) {
  const seats = game.players.length;
  const count = seats * Math.ceil(15 / seats);
  const inner = Math.floor(count / 3);
  const columns = game.shuffle([...Array(count).keys()]).map((column, place) => {
    const [radius, share] = place < inner ? [29, place / inner] : [63, (place - inner) / (count - inner)];
    const [seat, kind] = [column % seats, Math.floor(column / seats) % 3];
    return /** @type {Piece} */ ({
      prism: { axis: "z", length: HEIGHT, ...KINDS[kind] },
      position: [radius * Math.cos(2 * Math.PI * share), radius * Math.sin(2 * Math.PI * share), HEIGHT / 2],
      yawDeg: 360 * share,
      color: COLORS[seat],
      data: { seat, points: kind + 1, floor: 0 },
    });
  });
  return [...columns, /** @type {Piece} */ ({ ...plate(1), position: [0, 0, HEIGHT + PLATE / 2] })];
}

/** Whether it can slide out, and the rest of its floor's columns stand all round the weight above.
 * @param {Game} game @param {Block} column */
function spare(game, column) {
  const above = game.blocks.filter((block) => block.bottom > column.top - 1);
  const mass = above.reduce((sum, block) => sum + block.mass, 0);
  const [x, y] = [0, 1].map((axis) => above.reduce((sum, block) => sum + block.center[axis] * block.mass, 0) / mass);
  const angles = game.blocks
    .filter((other) => other !== column && other.data.floor === column.data.floor)
    .map((other) => Math.atan2(other.center[1] - y, other.center[0] - x))
    .sort((a, b) => a - b);
  const gaps = angles.map((angle, i) => (angles[i + 1] ?? angles[0] + 2 * Math.PI) - angle);
  return column.exits.length > 0 && gaps.length > 2 && Math.max(...gaps) < 0.99 * Math.PI;
}

/** @param {Player[]} players */
const leaders = (players) => players.filter((player) => players.every((other) => other.score <= player.score));

/** @type {Variant} */
export default {
  name: "Columns",
  replaces: ["canTake", "canPlace", "canFlick", "onFall", "rules", "options"],
  rules: [
    "Draw out a column of your color, and stand it on the top floor.",
    "A thin column scores 1, a six-sided one 2 and a thick one 3, times the number of the floor.",
    "If none of your columns can be spared, you pass. When nobody can move, the player whose turn it is adds a floor.",
    "Whoever leads when it falls wins, unless it fell in their turn.",
  ],
  state: { floor: 1 },
  tower: (game) => ({ levels: 0, placing: "upright", pieces: pieces(game) }),
  standSeconds: 3,

  onTurn(game) {
    const { floor } = game.state;
    const movable = game.blocks.filter((block) => block.data.floor < floor && spare(game, block));
    if (movable.some((column) => column.data.seat === game.player.seat)) {
      game.say(`Your color is ${COLORS[game.player.seat]}.`);
    } else if (movable.length > 0) {
      game.endTurn();
    } else if (game.blocks.filter((block) => block.data.floor === floor).length < 3) {
      game.end({ winners: leaders(game.players), text: "The building is complete." });
    } else {
      game.say(`Nobody can move. Lay floor ${floor + 1} on the top columns.`);
      game.give(plate(floor + 1));
    }
  },

  canTake(game, { data }) {
    if (data.seat !== game.player.seat) return `Your columns are ${COLORS[game.player.seat]}.`;
    return data.floor < game.state.floor || "That column is on the top floor already.";
  },

  canPlace(game, { on }) {
    if (game.held?.data.plate) return on?.data.floor === game.state.floor || "Lay the floor on the top columns.";
    return on?.data.plate === game.state.floor || "Stand the column on the top floor.";
  },

  onPlace(game, { data }) {
    if (data.plate) {
      game.state.floor = data.plate;
    } else {
      data.floor = game.state.floor;
      game.player.score += data.points * data.floor;
    }
  },

  onFall(game) {
    const others = game.players.filter((player) => player !== game.player);
    game.end({ winners: leaders(others), losers: others.length > 0 ? [game.player] : [] });
  },
};
