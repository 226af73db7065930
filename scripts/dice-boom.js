/** Three variants in one. Their options, rules and hooks all add up. */
import boom from "./boom.js";
import colors from "./colors.js";
import dice from "./dice.js";

/** @type {Variant} */
export default {
  name: "Dice, colors and boom",
  extends: [dice, colors, boom],
  rules: ["The block must match both the number and the color."],
  options: { fuse: { default: 120 } },
};
