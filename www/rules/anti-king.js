// Cells that touch at a corner differ. It has no drawing.

/** @type {import("./common/rule.js").Rule} */
export default {
  name: "anti-king",
  gesture: "switch",
  group: "grid",
};
