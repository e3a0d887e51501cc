// All the white and black dots are given.

/** @type {import("./common/rule.js").Rule} */
export default {
  name: "kropki-negative",
  gesture: "switch",
  group: "marks",
};
