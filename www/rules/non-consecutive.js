// No neighbours differ by 1. It has no drawing.

/** @type {import("./common/rule.js").Rule} */
export default {
  name: "non-consecutive",
  gesture: "switch",
  group: "grid",
};
