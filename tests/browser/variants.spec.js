import { expect, PHONE, test } from "./support/fixtures.js";
import { documentOf, EXAMPLES, expectToSolve, rulesButton } from "./support/variants.js";

test("a pasted 16x16 is solved in the numbers that it came in", async ({ app }) => {
  const numbers = [...EXAMPLES.large.givens].map((symbol) => Number.parseInt(symbol, 36) || ".");
  await app.open();
  await app.paste(numbers.map((number, cell) => number + (cell % 16 === 15 ? "\n" : " ")).join(""));
  await expectToSolve(app, EXAMPLES.large);
  await expect(app.cells.filter({ hasText: /^16$/ })).toHaveCount(16);
});

test("each example has its rules and one solution", async ({ app }) => {
  await app.open();
  for (const [name, rules] of [
    ["A hard one", "9×9 Classic"],
    ["A 6×6", "6×6 Classic"],
    ["A 16×16", "16×16 Classic"],
    ["A Sudoku X", "9×9 Diagonal"],
    ["A Windoku", "9×9 Windoku"],
    ["A jigsaw", "9×9 Jigsaw"],
    ["A killer", "9×9 Killer"],
    ["A futoshiki", "5×5 Futoshiki"],
    ["A calcudoku", "6×6 Calcudoku"],
    ["A samurai", "9×9 Samurai"],
    ["A thermo", "9×9 Thermo"],
    ["An arrow Sudoku", "9×9 Arrow"],
    ["A kropki", /9×9 Kropki/],
    ["An anti-knight", "9×9 Anti-knight"],
  ]) {
    await app.menu("Play a puzzle", "Examples");
    await app.dialog.getByRole("button", { name }).click();
    await expect(rulesButton(app)).toHaveText(rules);
    await expect(app.status).toContainText("Exactly one solution");
  }
});

test("a link carries regions and cages, and they survive a reload", async ({ app, page }) => {
  const { givens, regions } = EXAMPLES.jigsaw;
  await app.open(`${givens}&regions=${regions}&cages=12r1c1r1c2-end`);
  await app.type("0");
  await page.reload();
  await expect(rulesButton(app)).toHaveText("9×9 Jigsaw + Killer");
  const cages = [{ sum: 12, cells: ["r1c1", "r1c2"] }];
  expect(await documentOf(app)).toEqual({ ...EXAMPLES.jigsaw, cages });
});

test("on a phone, a 25x25 zooms to finger size round the cursor", async ({ app, page }) => {
  await page.setViewportSize(PHONE);
  await app.open(".".repeat(625));
  await app.cell(20, 20).click();
  await app.press("Zoom in");
  await expect(app.cell(20, 20)).toBeInViewport({ ratio: 0.9 });
  expect((await app.cell(20, 20).boundingBox()).width).toBeGreaterThan(40);
  await app.press("P");
  await expect(app.cell(20, 20)).toHaveText("P");
  await expect(app.button("Solve")).toBeInViewport({ ratio: 1 });
});
