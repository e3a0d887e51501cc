// Looks of Sudoku apps, as changes to a plain one. None copies a particular app.

export const PLAIN = {
  /** The screen's width and height, and its pixels for each of those. */
  screen: [390, 844, 2],
  font: "Roboto",
  /** As a share of a cell. */
  fontSize: 0.66,
  page: "#fff",
  cell: "#fff",
  /** Every other box, if it differs. */
  otherBox: "",
  thin: "#bec6d4",
  thick: "#344861",
  /** The widths of the lines between cells, between boxes and round the grid. */
  widths: [1, 2, 2],
  /** The dashes and gaps of the lines between cells, as shares of a cell. */
  dashes: [0, 0],
  /** For cells drawn as tiles: the gap between them, the extra gap between boxes, their radius. */
  tiles: [0, 0, 0],
  given: "#222",
  entry: "#325aaf",
  wrong: "#e55c6c",
  mark: "#6e7c8c",
  /** Of givens and of entries. */
  weights: [400, 400],
  entryFont: "",
  /** Behind a given. */
  shade: "",
  round: false,
  /** Behind the chosen cell, the cells that it sees, and those with its digit. */
  chosen: "#bbdefb",
  seen: "#e2ebf3",
  same: "#c3d7ea",
  /** The ink of the chosen cell and those with its digit, if it differs. */
  chosenInk: "",
  /** @type {"grid" | "centre" | "corner"} */
  marks: "grid",
  jpeg: false,
};

/** @typedef {typeof PLAIN} Style */

const DARK = {
  page: "#121212",
  cell: "#1e1f24",
  thin: "#3a3d46",
  thick: "#8a8f9c",
  given: "#e8e8ec",
  entry: "#7ab4ff",
  mark: "#9aa0aa",
  chosen: "#27476e",
  seen: "#292c35",
  same: "#34394a",
};
const DESKTOP = [1366, 768, 1];
const QUIET = { seen: "", same: "" };

// biome-ignore format: a table
/**
 * The reader's rules and thresholds were chosen while looking at these.
 * @type {Record<string, Partial<Style>>}
 */
export const TUNING = {
  plain: {},
  dark: DARK,
  weight: { font: "Lato", entry: "#222", weights: [700, 400], marks: "centre" },
  shaded: { font: "Inter", entry: "#222", shade: "#dfdfdf", chosen: "#ffda00", seen: "", same: "#fec468", thin: "#979797", thick: "#000", widths: [1, 3, 4], screen: DESKTOP },
  grey: { font: "Open Sans", entry: "#888", given: "#000", ...QUIET, marks: "corner", jpeg: true },
  tiles: { page: "#e4e7ee", tiles: [3, 4, 6], widths: [0, 0, 0], entry: "#0a8f5b", chosen: "#3b6fe0", same: "#3b6fe0", chosenInk: "#fff", seen: "#f1f4ff" },
  "dark tiles": { ...DARK, font: "Manrope", tiles: [2, 5, 4], widths: [0, 0, 0], cell: "#2b2d38", seen: "#363948", entry: "#f2b84b", weights: [600, 600] },
  discs: { ...DARK, page: "#000", cell: "#000", shade: "#242424", round: true, widths: [1, 2, 0], dashes: [0.5, 0.5], thick: "#e2a54a", given: "#aaa", entry: "#fff", chosen: "#e2a54a", same: "#e2a54a", seen: "", chosenInk: "#000", marks: "centre" },
  sepia: { font: "Caladea", page: "#c9a878", cell: "#f6e9cf", otherBox: "#e8d3a8", thin: "#b79c70", thick: "#5a3d1c", given: "#38220c", entry: "#a4421a", chosen: "#f5c451", ...QUIET, weights: [700, 700], jpeg: true },
  script: { font: "Liberation Serif", entryFont: "Comic Neue", entry: "#333", weights: [700, 400], thin: "#666", thick: "#000", ...QUIET, screen: DESKTOP },
  small: { font: "Carlito", fontSize: 0.36, weights: [700, 700], entry: "#0d9488", page: "#1f2937", widths: [1, 2, 0], thin: "#e5e7eb", thick: "#9ca3af", screen: DESKTOP },
  "boxes only": { font: "Inter", weights: [500, 500], widths: [0, 2, 0], entry: "#c2410c", round: true, seen: "", screen: [360, 780, 3] },
  hairline: { font: "Lato", weights: [300, 300], fontSize: 0.8, thin: "#ececec", thick: "#aaa", widths: [0.5, 1, 1], entry: "#1e88e5", screen: [375, 667, 2] },
  "white lines": { font: "Open Sans", cell: "#dfe8f0", thin: "#fff", thick: "#456", entry: "#7b1fa2", seen: "#cddbe8", same: "#b5c9dd", chosen: "#ffe082", screen: [320, 568, 1] },
  mint: { font: "Cabin", page: "#eefaf4", thin: "#b7dccb", thick: "#2f6f57", given: "#17382c", entry: "#d9730d", chosen: "#a7e8cb", seen: "#e3f6ed", same: "#c5efdc" },
  midnight: { ...DARK, font: "Clear Sans", page: "#0b1026", cell: "#131a3a", thin: "#27305c", thick: "#5c6bc0", entry: "#4dd0e1", seen: "#1b2450", same: "#2c3a7c", chosen: "#3f51b5", screen: [412, 915, 2.625] },
  forum: { font: "DejaVu Sans", fontSize: 0.55, entry: "#00f", given: "#000", thin: "#999", thick: "#000", chosen: "#ffff96", ...QUIET, widths: [1, 3, 3], screen: DESKTOP },
  broadsheet: { font: "DejaVu Serif", entry: "#111", given: "#111", weights: [700, 400], thin: "#555", thick: "#000", widths: [1, 3, 4], ...QUIET, marks: "corner", screen: [820, 1180, 2] },
  slate: { font: "Clear Sans", weights: [500, 500], shade: "#cfd8dc", entry: "#222", thin: "#90a4ae", thick: "#263238", chosen: "#80deea", ...QUIET, marks: "centre" },
  candy: { font: "Cabin", weights: [700, 700], page: "#f8c8dc", tiles: [4, 3, 9], widths: [0, 0, 0], given: "#5b2245", entry: "#1d7fd1", chosen: "#ffd54f", seen: "#fff0f6", same: "#ffecb3", jpeg: true },
  terminal: { ...DARK, font: "DejaVu Sans Mono", fontSize: 0.55, page: "#000", cell: "#000", thin: "#0a4d0a", thick: "#2c2", given: "#4f4", entry: "#fc3", mark: "#3a3", chosen: "#063", ...QUIET, screen: DESKTOP },
  charcoal: { ...DARK, font: "Clear Sans", weights: [700, 400], entry: "#e8e8ec", widths: [1, 2, 0], marks: "centre", screen: [360, 800, 3] },
  dotted: { font: "Cabin", dashes: [0.06, 0.06], thin: "#777", thick: "#222", entry: "#2e7d32", seen: "", page: "#fdfbf4", cell: "#fdfbf4" },
  chequered: { font: "DejaVu Sans Condensed", otherBox: "#e3e9f7", thin: "#aab", thick: "#aab", widths: [1, 1, 1], entry: "#8e24aa", ...QUIET, screen: [1024, 768, 1], jpeg: true },
  pebbles: { font: "Clear Sans", shade: "#e9e6df", round: true, widths: [1, 2, 0], dashes: [0.4, 0.6], thin: "#ccc", thick: "#3a8fb7", given: "#555", entry: "#111", chosen: "#3a8fb7", same: "#3a8fb7", seen: "", chosenInk: "#fff" },
  ink: { font: "Cabin", fontSize: 0.78, given: "#000", entry: "#757575", thin: "#000", thick: "#000", widths: [1, 4, 4], chosen: "#000", chosenInk: "#fff", ...QUIET, screen: [600, 800, 1] },
  dusk: { ...DARK, font: "DejaVu Sans", fontSize: 0.5, page: "#2b2140", cell: "#3d3158", tiles: [2, 4, 3], widths: [0, 0, 0], entry: "#ff9ecb", seen: "#4a3c6b", same: "#64508f", chosen: "#8566c4", marks: "corner", jpeg: true },
  airy: { font: "Clear Sans", weights: [300, 300], fontSize: 0.72, thin: "#e0e0e0", thick: "#757575", widths: [1, 1, 0], entry: "#00897b", screen: [414, 896, 2] },
  forwarded: { font: "Cabin", weights: [500, 500], screen: [390, 844, 1], jpeg: true },
  walnut: { ...DARK, font: "DejaVu Serif", page: "#2a1a0e", cell: "#5b3d24", otherBox: "#6e4b2d", thin: "#2a1a0e", thick: "#140b04", widths: [1, 3, 3], given: "#fbeed7", entry: "#9be08a", mark: "#d9c4a0", chosen: "#a8742f", ...QUIET },
};

// biome-ignore format: a table
/**
 * Kept out of tuning, and set in typefaces that the network was not trained on.
 * @type {Record<string, Partial<Style>>}
 */
export const HELD_OUT = {
  lilac: { font: "Cabin", page: "#f4f0fa", thin: "#d3c8e6", thick: "#5b3f8c", given: "#2a1d40", entry: "#0b7a75", chosen: "#d9c7f7", seen: "#f0eafb", same: "#e2d6f6" },
  navy: { ...DARK, font: "Clear Sans", page: "#06182b", cell: "#0d2540", thin: "#1f3f61", thick: "#6f9cc9", entry: "#ffd166", seen: "#143252", same: "#1e4a78", chosen: "#2a67a8", screen: [393, 852, 3] },
  classroom: { font: "DejaVu Sans", fontSize: 0.6, entry: "#c00", wrong: "#f80", given: "#000", thin: "#aaa", thick: "#333", chosen: "#dff", ...QUIET, widths: [1, 2, 3], screen: [1440, 900, 1] },
  gazette: { font: "DejaVu Serif", fontSize: 0.6, entry: "#1a1a1a", given: "#1a1a1a", weights: [700, 400], thin: "#777", thick: "#111", widths: [1, 2, 3], ...QUIET, screen: [768, 1024, 2] },
  sand: { font: "Cabin", shade: "#eadfc8", entry: "#222", thin: "#c2b59b", thick: "#4b4030", chosen: "#b8e0b0", ...QUIET, marks: "corner", screen: [360, 760, 3] },
  lagoon: { font: "Clear Sans", weights: [600, 600], page: "#9fd8d4", tiles: [5, 3, 7], widths: [0, 0, 0], given: "#12403d", entry: "#d1495b", wrong: "#7a1fa2", chosen: "#ffe29a", seen: "#eefaf9", same: "#fff1c9" },
  amber: { ...DARK, font: "DejaVu Sans Mono", fontSize: 0.6, page: "#140d00", cell: "#140d00", thin: "#4d3500", thick: "#c98f00", given: "#ffbf2e", entry: "#e8e8e8", mark: "#a07400", chosen: "#523900", ...QUIET, screen: [1280, 720, 1] },
  graphite: { ...DARK, font: "Cabin", weights: [700, 400], cell: "#262626", entry: "#e8e8ec", widths: [1, 3, 0], ...QUIET, screen: [412, 892, 2] },
  stitched: { font: "Clear Sans", dashes: [0.1, 0.1], thin: "#999", thick: "#444", entry: "#1565c0", same: "", page: "#fbfbf8", cell: "#fbfbf8", marks: "centre" },
  harlequin: { font: "DejaVu Sans", fontSize: 0.58, otherBox: "#f3ecd9", thin: "#bbb", thick: "#666", widths: [1, 2, 2], entry: "#00695c", ...QUIET, screen: [1280, 800, 1], jpeg: true },
  coins: { font: "Cabin", shade: "#e3e8ec", round: true, widths: [1, 2, 0], dashes: [0.5, 0.5], thin: "#d0d0d0", thick: "#c0563b", given: "#444", entry: "#111", chosen: "#c0563b", ...QUIET, chosenInk: "#fff" },
  reader: { font: "DejaVu Serif", fontSize: 0.7, given: "#000", entry: "#808080", thin: "#222", thick: "#000", widths: [1, 3, 5], chosen: "#ccc", ...QUIET, screen: [758, 1024, 1] },
  moss: { ...DARK, font: "Clear Sans", fontSize: 0.55, page: "#16241a", cell: "#27402e", tiles: [3, 3, 4], widths: [0, 0, 0], entry: "#c6f07a", seen: "#30503a", same: "#44704f", chosen: "#55905f", jpeg: true },
  feather: { font: "Cabin", weights: [400, 400], fontSize: 0.7, thin: "#e6e6e6", thick: "#888", widths: [1, 1, 0], entry: "#e0701a", screen: [428, 926, 3] },
  chat: { font: "Clear Sans", marks: "corner", screen: [360, 720, 1], jpeg: true },
  felt: { ...DARK, font: "DejaVu Sans Condensed", page: "#0b2e1f", cell: "#17553a", otherBox: "#1d6546", thin: "#0b2e1f", thick: "#051a11", widths: [1, 3, 3], given: "#f6f3e7", entry: "#ffd873", mark: "#b9d6c6", chosen: "#2f9468", ...QUIET },
};
