// All the black dots are given.

/** @type {import("./common/rule.js").Rule} */
export default {
  name: "ratio-negative",
  gesture: "switch",
  group: "marks",
};
