// Every X and V is given.

/** @type {import("./common/rule.js").Rule} */
export default {
  name: "xv-negative",
  gesture: "switch",
  group: "marks",
};
