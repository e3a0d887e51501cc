// Cells a knight's move apart differ. It has no drawing.

/** @type {import("./common/rule.js").Rule} */
export default {
  name: "anti-knight",
  gesture: "switch",
  group: "grid",
};
