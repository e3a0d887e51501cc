import { loadWasm } from "../../../bench/lib/wasm.js";

/** The top left cells of overlapping grids, by name. */
export const LAYOUTS = Object.fromEntries((await loadWasm()).ruleBook(9).layouts);
