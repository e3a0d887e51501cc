// Looks of printed and on-screen variants, as changes to a plain one. None copies a particular site.

export const PLAIN = {
  /** The side of the grid in pixels. */
  side: 720,
  font: "Roboto",
  weight: 400,
  /** Of the digits and of the labels, as shares of a cell. */
  fontSize: 0.6,
  labelSize: 0.24,
  page: "#fff",
  cell: "#fff",
  ink: "#111",
  thin: "#999",
  /** Of thin and of heavy lines, as shares of a cell. */
  widths: [0.014, 0.05],
  /** How cages and regions are shown. @type {("outline" | "heavy" | "colour")[]} */
  walls: [],
  /** An outline's distance from the lines, its width, its dashes and its gaps. */
  outline: [0.08, 0.016, 0.07, 0.05],
  outlineInk: "",
  tints: ["#fde2e2", "#dff0d8", "#dbe9fb", "#fff3c4", "#eadcf6", "#d5f3f0", "#fbe3c8"],
  /** For add, subtract, multiply and divide. */
  signs: ["+", "−", "×", "÷"],
  /** The share of the pitch that a futoshiki's square takes, and how round it is. */
  tile: [0.68, 0],
  symbols: "123456789ABCDEFG".split(""),
  entry: "#2456b3",
  /** Whether it is filled in by pen, and photographed at this angle with this much blur. */
  photo: /** @type {[number, number] | undefined} */ (undefined),
};

/** @typedef {typeof PLAIN} VariantStyle */
/** @typedef {Record<string, [rules: string, size: number, style: Partial<VariantStyle>]>} Styles */

const DARK = {
  page: "#15171c",
  cell: "#20232b",
  ink: "#e6e8ee",
  thin: "#4a4f5c",
  entry: "#f0b95a",
};
const NEWSPRINT = {
  page: "#d9d5cb",
  cell: "#d9d5cb",
  ink: "#2a2826",
  thin: "#55524e",
  entry: "#2b3c8f",
  side: 900,
};
const NUMBERS = Array.from({ length: 16 }, (_, index) => `${index + 1}`);

// biome-ignore format: a table
/** @type {Styles} The reader's rules and thresholds were chosen while looking at these. */
export const TUNING = {
  "dashed killer": ["killer", 9, { walls: ["outline"] }],
  "dark killer": ["killer", 9, { ...DARK, font: "Inter", walls: ["outline"], outline: [0.1, 0.02, 1, 0], outlineInk: "#8890a0" }],
  "tinted killer": ["killer", 9, { font: "Lato", walls: ["colour"], labelSize: 0.28 }],
  "newspaper killer": ["killer", 9, { ...NEWSPRINT, font: "Liberation Sans", weight: 700, walls: ["outline"], outline: [0.07, 0.018, 0.02, 0.03], photo: [4, 0.8] }],
  "small killer": ["killer", 6, { font: "Caladea", walls: ["outline", "colour"], side: 480 }],
  "plain calcudoku": ["calcudoku", 6, { walls: ["heavy"], labelSize: 0.28, weight: 700 }],
  "typed calcudoku": ["calcudoku", 5, { ...DARK, font: "Open Sans", walls: ["heavy"], signs: ["+", "-", "x", "/"], side: 420 }],
  "outlined calcudoku": ["calcudoku", 7, { font: "Karla", walls: ["outline"], outline: [0.06, 0.025, 1, 0], widths: [0.01, 0.01] }],
  "newspaper calcudoku": ["calcudoku", 6, { ...NEWSPRINT, font: "Carlito", walls: ["heavy"], widths: [0.01, 0.07], photo: [-88, 1] }],
  "plain jigsaw": ["jigsaw", 9, { walls: ["heavy"] }],
  "tinted jigsaw": ["jigsaw", 9, { font: "Manrope", walls: ["colour"] }],
  "newspaper jigsaw": ["jigsaw", 7, { ...NEWSPRINT, font: "Liberation Serif", walls: ["heavy"], photo: [-7, 1.1] }],
  "plain futoshiki": ["futoshiki", 5, { side: 500 }],
  "rounded futoshiki": ["futoshiki", 6, { ...DARK, font: "Inter", tile: [0.74, 0.1], cell: "#343a48", widths: [0, 0] }],
  "newspaper futoshiki": ["futoshiki", 5, { ...NEWSPRINT, font: "Lato", tile: [0.6, 0], widths: [0.03, 0.03], photo: [9, 1] }],
  hexadecimal: ["", 16, { symbols: "0123456789ABCDEF".split(""), side: 800 }],
  numbered: ["", 12, { font: "Carlito", symbols: NUMBERS }],
  lettered: ["", 16, { ...NEWSPRINT, font: "Open Sans", symbols: "ABCDEFGHIJKLMNOP".split(""), photo: [3, 0.6] }],
};

// biome-ignore format: a table
/** @type {Styles} Kept out of tuning, and set in typefaces that the networks were not trained on. */
export const HELD_OUT = {
  "dotted killer": ["killer", 9, { font: "Cabin", walls: ["outline"], outline: [0.09, 0.022, 0.022, 0.04], thin: "#c4c9d4", ink: "#26324a", side: 1050 }],
  "grey killer": ["killer", 9, { font: "DejaVu Sans", walls: ["outline"], outline: [0.11, 0.03, 1, 0], outlineInk: "#b5b5b5", labelSize: 0.2, side: 630 }],
  "night killer": ["killer", 9, { ...DARK, font: "Clear Sans", walls: ["outline"], outline: [0.06, 0.014, 0.1, 0.06], entry: "#6cc4ff" }],
  "pastel killer": ["killer", 9, { font: "DejaVu Serif", walls: ["colour"], tints: ["#ffd9c9", "#cdeccd", "#cfdcff", "#fff7b0", "#f2cff0", "#e4e4e4", "#c4f0f4"], labelSize: 0.22 }],
  "magazine killer": ["killer", 9, { ...NEWSPRINT, font: "Clear Sans", weight: 500, walls: ["outline"], outline: [0.08, 0.014, 0.05, 0.04], labelSize: 0.22, photo: [-5, 0.9] }],
  "bold calcudoku": ["calcudoku", 4, { font: "Cabin", weight: 700, walls: ["heavy"], widths: [0.008, 0.06], labelSize: 0.26, side: 400 }],
  "starred calcudoku": ["calcudoku", 7, { font: "DejaVu Sans Mono", walls: ["heavy"], signs: ["+", "-", "*", ":"], thin: "#ccc", widths: [0.012, 0.035], labelSize: 0.22 }],
  "night calcudoku": ["calcudoku", 8, { ...DARK, font: "Clear Sans", walls: ["outline"], outline: [0.05, 0.02, 1, 0], widths: [0.008, 0.008], side: 960 }],
  "tinted calcudoku": ["calcudoku", 6, { font: "DejaVu Sans Condensed", walls: ["heavy", "colour"], signs: ["+", "–", "x", "÷"] }],
  "magazine calcudoku": ["calcudoku", 6, { ...NEWSPRINT, font: "DejaVu Serif", walls: ["heavy"], photo: [176, 0.9] }],
  "night jigsaw": ["jigsaw", 9, { ...DARK, font: "Cabin", walls: ["heavy"], widths: [0.012, 0.04] }],
  "pastel jigsaw": ["jigsaw", 8, { font: "DejaVu Sans", walls: ["heavy", "colour"], fontSize: 0.5 }],
  "small jigsaw": ["jigsaw", 6, { font: "Clear Sans", walls: ["colour"], thin: "#fff", side: 420 }],
  "magazine jigsaw": ["jigsaw", 9, { ...NEWSPRINT, font: "Cabin", walls: ["heavy"], widths: [0.016, 0.045], photo: [6, 1] }],
  "wide futoshiki": ["futoshiki", 4, { font: "DejaVu Sans", tile: [0.55, 0], widths: [0.02, 0.02], side: 440 }],
  "soft futoshiki": ["futoshiki", 7, { font: "Cabin", tile: [0.76, 0.14], cell: "#e6edf7", thin: "#9db2d3", ink: "#22375c", entry: "#c2571a" }],
  "magazine futoshiki": ["futoshiki", 6, { ...NEWSPRINT, font: "Clear Sans", tile: [0.66, 0], widths: [0.025, 0.025], photo: [-6, 1] }],
  giant: ["", 16, { font: "DejaVu Sans", fontSize: 0.55, side: 880 }],
  "night numbers": ["", 16, { ...DARK, font: "Clear Sans", symbols: NUMBERS, side: 960 }],
  "magazine dozen": ["", 12, { ...NEWSPRINT, font: "Cabin", weight: 700, photo: [-4, 0.8] }],
};
