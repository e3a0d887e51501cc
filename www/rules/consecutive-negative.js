// All the white dots or bars are given.

/** @type {import("./common/rule.js").Rule} */
export default {
  name: "consecutive-negative",
  gesture: "switch",
  group: "marks",
};
