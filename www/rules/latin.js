// No boxes: only the rows and columns count. A prime size has no others.
import { boxShapeOf } from "./boxes.js";

/** @type {import("./common/rule.js").Rule} */
export default {
  name: "latin",
  gesture: "switch",
  read: (document, grid) =>
    document.regions || boxShapeOf(document, grid) ? [] : [{ type: "latin", cells: [] }],
};
