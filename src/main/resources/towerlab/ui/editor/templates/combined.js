// Any shipped variant can be imported like this.
import boom from "towerlab/boom.js";
import colors from "towerlab/colors.js";

/** @type {Variant} */
export default {
  name: "My mix",
  extends: [colors, boom],
  options: { fuse: { default: 60 } },
};
