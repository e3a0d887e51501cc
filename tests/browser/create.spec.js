import { expect, test } from "./support/fixtures.js";
import { EASY } from "./support/puzzles.js";
import {
  countPrintedPages,
  dialogButton,
  documentOf,
  expectAccessible,
  expectToSolve,
  printedGrids,
  rulesButton,
} from "./support/variants.js";

const choose = (app, name, label) =>
  app.dialog.getByRole("combobox", { name }).selectOption({ label });

// The browser's print dialog would stay open, and keep the page from being printed to PDF.
test.beforeEach(({ page }) =>
  page.addInitScript(() => {
    window.print = () => dispatchEvent(new Event("beforeprint"));
  }),
);

async function make(app) {
  await dialogButton(app, "Make a puzzle").click();
  await expect(app.dialog).toBeHidden();
}

test("a new puzzle opens in Play, is another each time, and can be undone", async ({ app }) => {
  await app.open(EASY);
  await app.menu("New puzzle");
  await dialogButton(app, "Hard").click();
  await make(app);
  await expect(app.button("Play")).toHaveAttribute("aria-pressed", "true");
  await expect(app.status).toContainText("Exactly one solution");
  const first = await app.line();
  await app.menu("New puzzle");
  await expect(dialogButton(app, "Hard")).toHaveAttribute("aria-pressed", "true");
  await make(app);
  expect([EASY, first]).not.toContain(await app.line());
  await app.press("Undo");
  await app.press("Undo");
  await app.expectLine(EASY);
});

test("a new puzzle has the size and rules that were chosen", async ({ app, page }) => {
  await app.open();
  await app.menu("New puzzle");
  await choose(app, "Size", "6×6");
  await dialogButton(app, "Jigsaw").click();
  await app.dialog.getByRole("checkbox", { name: /Killer/ }).check();
  await expectAccessible(page);
  await make(app);
  await expect(rulesButton(app)).toHaveText("6×6 Jigsaw + Killer");
  await expectToSolve(app, await documentOf(app));
});

test("new puzzles of the variant kinds have their rules and one solution", async ({ app }) => {
  test.slow();
  await app.open();
  for (const [family, clues, name] of [
    ["Futoshiki", [], "5×5 Futoshiki"],
    ["Calcudoku", [], "6×6 Calcudoku"],
    ["Samurai", [], "9×9 Samurai"],
    ["Classic", [/Thermo/, /Arrow/, /Kropki/], /^9×9 Thermo \+ Arrow \+ Kropki/],
  ]) {
    await app.menu("New puzzle");
    await dialogButton(app, family).click();
    for (const name of clues) await app.dialog.getByRole("checkbox", { name }).check();
    await make(app);
    await expect(rulesButton(app)).toHaveText(name, { useInnerText: true });
    await expect(app.status).toContainText("Exactly one solution");
  }
});

test("a level out of reach is explained, and the board stays", async ({ app }) => {
  await app.open(EASY);
  await app.menu("New puzzle");
  await choose(app, "Size", "4×4");
  await dialogButton(app, "Diabolical").click();
  await dialogButton(app, "Make a puzzle").click();
  await expect(app.dialog.getByRole("alert")).toContainText("Choose another level");
  await dialogButton(app, "Close").click();
  await app.expectLine(EASY);
});

test("a long order can be cancelled, which ends its worker", async ({ app, page }) => {
  await app.open(EASY);
  await expect(app.status).toContainText("Exactly one solution");
  await app.menu("Print new puzzles");
  await choose(app, "Size", "25×25");
  await choose(app, "Pages of puzzles", "20");
  await dialogButton(app, "Diabolical").click();
  const [worker] = await Promise.all([
    page.waitForEvent("worker"),
    dialogButton(app, "Make and print 120 puzzles").click(),
  ]);
  await expect(app.dialog.getByRole("progressbar")).toBeVisible();
  await dialogButton(app, "Cancel").click();
  await expect(dialogButton(app, "Make and print 120 puzzles")).toBeFocused();
  await expect.poll(() => page.workers().includes(worker)).toBe(false);
  await expect(app.dialog.getByRole("alert")).toHaveCount(0);
});

test("sheets fit A4 and Letter, with their answers on pages apart", async ({ app, page }) => {
  await app.open();
  await app.menu("Print new puzzles");
  // The longest footnote leaves the least room.
  for (const name of [/Diagonal/, /Windoku/, /Killer/])
    await app.dialog.getByRole("checkbox", { name }).check();
  for (const count of [2, 4, 6]) {
    await choose(app, "Puzzles on a page", `${count}`);
    await dialogButton(app, `Make and print ${count} puzzles`).click();
    await expect(dialogButton(app, "Print these puzzles")).toBeVisible();
    for (const format of ["A4", "Letter"]) expect(await countPrintedPages(page, format)).toBe(2);
  }
  await app.dialog.getByRole("checkbox", { name: /answers/ }).uncheck();
  expect(await countPrintedPages(page, "A4")).toBe(1);
});

test("each answer on a sheet belongs to its puzzle", async ({ app, page }) => {
  await app.open();
  await app.menu("Print new puzzles");
  await choose(app, "Pages of puzzles", "2");
  await dialogButton(app, "Make and print 12 puzzles").click();
  await expect.poll(async () => new Set(await printedGrids(page)).size).toBe(24);
  const grids = await printedGrids(page);
  const givens = await page
    .locator(".paper svg")
    .evaluateAll((pictures) =>
      pictures.map((picture) =>
        [...picture.querySelectorAll("[font-weight='700']")]
          .map((text) => text.textContent)
          .join(""),
      ),
    );
  expect(givens.slice(12)).toEqual(grids.slice(0, 12));
  expect(grids.slice(12).map((answer) => answer.length)).toEqual(Array(12).fill(81));
  expect(await countPrintedPages(page, "Letter")).toBe(4);
});
