import { expect, test } from "./support/fixtures.js";
import { AMBIGUOUS, EASY, EASY_SOLUTION } from "./support/puzzles.js";
import {
  countPrintedPages,
  dialogButton,
  downloadBy,
  EXAMPLES,
  expectAccessible,
  openDocument,
  printedGrids,
} from "./support/variants.js";

const GIVENS = EASY.replaceAll(".", "");
const addSolution = (app) => app.dialog.getByRole("checkbox", { name: /solution/ }).click();

test("the browser's Print gives the puzzle alone, even once it is solved", async ({
  app,
  page,
}) => {
  await page.emulateMedia({ colorScheme: "dark" });
  await app.open(EASY);
  await app.press("Solve");
  await app.expectLine(EASY_SOLUTION);
  for (const format of ["A4", "Letter"]) expect(await countPrintedPages(page, format)).toBe(1);
  expect(await printedGrids(page)).toEqual([GIVENS]);
  await page.emulateMedia({ media: "print" });
  await expect(page.locator("body > :visible")).toHaveClass("paper");
  await expect(page.locator(".paper")).toHaveCSS("color", "rgb(0, 0, 0)");
});

test("the solution is printed on request, on another page", async ({ app, page }) => {
  await app.open(EASY);
  await app.menu("Share and print", "Picture");
  await addSolution(app);
  await expect(app.dialog.getByRole("img", { name: "Solution" })).toBeVisible();
  await expectAccessible(page);
  for (const format of ["A4", "Letter"]) expect(await countPrintedPages(page, format)).toBe(2);
  await dialogButton(app, "Close").click();
  expect(await countPrintedPages(page, "A4")).toBe(1);
});

test("the Print button prints what the dialog shows", async ({ app, page }) => {
  await app.open(EASY);
  await app.menu("Share and print", "Picture");
  await addSolution(app);
  await dialogButton(app, "Print").click();
  await expect.poll(() => printedGrids(page)).toEqual([GIVENS, EASY_SOLUTION]);
});

test("one of several solutions is never printed as the answer", async ({ app }) => {
  await app.open(AMBIGUOUS);
  await app.menu("Share and print", "Picture");
  await addSolution(app);
  await expect(app.dialog.getByRole("alert")).toContainText("has just one");
  await expect(app.dialog.getByRole("img")).toHaveCount(1);
});

test("the SVG and the PNG both draw every rule, in black on white", async ({ app, page }) => {
  await page.emulateMedia({ colorScheme: "dark" });
  const cages = [{ sum: 17, cells: ["r9c4", "r9c5"] }];
  await openDocument(app, { ...EXAMPLES.jigsaw, rules: ["diagonal", "windoku"], cages });
  await app.menu("Share and print", "Picture");
  // Patches in cells, as left, top, width and height, with the range of their darkest grey.
  const patches = {
    blank: [[1.2, 0.2, 0.6, 0.6], 255, 255],
    given: [[4.2, 1.2, 0.6, 0.6], 0, 10],
    window: [[2.2, 1.2, 0.6, 0.6], 210, 230],
    diagonal: [[0.4, 0.4, 0.2, 0.2], 140, 190],
    region: [[2.015, 0.4, 0.01, 0.2], 0, 60],
    cage: [[4.2, 8.85, 0.6, 0.1], 0, 120],
    sum: [[3.12, 8.12, 0.2, 0.12], 0, 60],
  };
  for (const [format, type] of [
    ["SVG", "image/svg+xml"],
    ["PNG", "image/png"],
  ]) {
    const { name, bytes } = await downloadBy(app, `Save the puzzle as ${format}`);
    expect(name).toBe(`sudoku.${format.toLowerCase()}`);
    const address = `data:${type};base64,${bytes.toString("base64")}`;
    const areas = Object.values(patches).map(([area]) => area);
    const greys = await page.evaluate(darkestGreys, { address, areas });
    const misdrawn = Object.entries(patches).filter(
      ([, [, least, most]], index) => greys[index] < least || greys[index] > most,
    );
    expect(misdrawn, `${format}: ${greys}`).toEqual([]);
  }
});

/** Runs in the browser, on a picture of 9 cells and a margin of a tenth. */
async function darkestGreys({ address, areas }) {
  const image = Object.assign(new Image(), { src: address });
  await image.decode();
  const context = new OffscreenCanvas(1840, 1840).getContext("2d");
  context.drawImage(image, -20, -20, 1840, 1840);
  return areas.map((area) => {
    const { data } = context.getImageData(...area.map((length) => Math.round(length * 200)));
    return data.reduce((darkest, value) => Math.min(darkest, value));
  });
}
