// The same place in each box holds a different digit. It has no drawing.

/** @type {import("./common/rule.js").Rule} */
export default {
  name: "disjoint",
  gesture: "switch",
  group: "grid",
};
