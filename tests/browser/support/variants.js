import { readFileSync } from "node:fs";
import { violations } from "./axe.js";
import { expect } from "./fixtures.js";

export const EXAMPLES = JSON.parse(
  readFileSync(new URL("../../../www/page/puzzles/examples.json", import.meta.url), "utf8"),
);

/** A cell's name as its row and column. */
export const placeOf = (name) => name.match(/\d+/g).map(Number);

/** Each region of a document, as the names of its cells. */
export function regionsOf({ size, regions }) {
  const name = (cell) => `r${Math.floor(cell / size) + 1}c${(cell % size) + 1}`;
  const cells = Array.from(regions, (_, cell) => cell);
  return [...new Set(regions)].map((letter) =>
    cells.filter((cell) => regions[cell] === letter).map(name),
  );
}

export const dialogButton = (app, name) => app.dialog.getByRole("button", { name, exact: true });

export const rulesButton = (app) => app.page.getByTitle("Size and rules");

export async function openDocument(app, document) {
  await app.open();
  await app.drop("puzzle.json", JSON.stringify(document));
  await expect(app.status).toContainText("Read as");
}

/** The puzzle on the board, as the page exports it. */
export async function documentOf(app) {
  await app.menu("Share and print", "Text");
  await app.dialog.getByLabel("Format").selectOption("Puzzle document (JSON)");
  const text = await app.dialog.getByRole("textbox").inputValue();
  await dialogButton(app, "Close").click();
  return JSON.parse(text);
}

/** Presses a button of the dialog, and returns the file that comes of it. */
export async function downloadBy(app, name) {
  const [file] = await Promise.all([
    app.page.waitForEvent("download"),
    dialogButton(app, name).click(),
  ]);
  return { name: file.suggestedFilename(), bytes: readFileSync(await file.path()) };
}

/** Presses Solve, and holds the grid to a square document's rules without the solver's help. */
export async function expectToSolve(app, document) {
  const { size, givens, cages = [], regions } = document;
  await expect(app.status).toContainText("Exactly one solution");
  await app.press("Solve");
  await expect.poll(() => app.line()).not.toContain(".");
  const digits = (await app.cells.allTextContents()).map((text) =>
    Number.parseInt(text, text.length > 1 ? 10 : 36),
  );
  const side = Math.sqrt(size);
  const housed = digits.flatMap((digit, cell) => {
    const [row, column] = [Math.floor(cell / size), cell % size];
    const box = regions?.[cell] ?? [row, column].map((at) => Math.floor(at / side));
    return [`row ${row}`, `column ${column}`, `box ${box}`].map((house) => `${house}: ${digit}`);
  });
  expect(new Set(housed).size).toBe(3 * size * size);
  expect([Math.min(...digits), Math.max(...digits)]).toEqual([1, size]);
  expect(digits.map((digit) => digit.toString(36)).join("")).toMatch(new RegExp(givens, "i"));
  for (const { sum, cells } of cages) {
    const held = cells.map(placeOf).map(([row, column]) => digits[(row - 1) * size + column - 1]);
    expect([...new Set(held)].reduce((total, digit) => total + digit)).toBe(sum);
  }
}

export const expectAccessible = async (page) => expect(await violations(page)).toEqual([]);

/** Prints the page, and returns how many sheets that took. */
export async function countPrintedPages(page, format) {
  const pdf = await page.pdf({ format });
  return pdf.toString("latin1").match(/\/Type \/Page\b/g).length;
}

/** The text in each grid that was last printed. */
export const printedGrids = (page) =>
  page
    .locator(".paper svg")
    .evaluateAll((grids) => grids.map((grid) => grid.lastElementChild.textContent));
