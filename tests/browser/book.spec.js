import { expect, test } from "./support/fixtures.js";
import { AMBIGUOUS, EASY, EASY_SOLUTION, HARD, HARD_SOLUTION } from "./support/puzzles.js";
import {
  countPrintedPages,
  dialogButton,
  expectAccessible,
  printedGrids,
} from "./support/variants.js";

const choose = (app, name, label) =>
  app.dialog.getByRole("combobox", { name }).selectOption({ label });
const order = (app, name, count) => app.dialog.getByRole("spinbutton", { name }).fill(`${count}`);
const printed = (page, selector) => page.locator(`.paper ${selector}`).allTextContents();

// The browser's print dialog would stay open, and keep the page from being printed to PDF.
test.beforeEach(async ({ app, page }) => {
  await page.addInitScript(() => {
    window.print = () => dispatchEvent(new Event("beforeprint"));
  });
  await app.open(EASY);
  await expect(app.status).toContainText("Exactly one solution");
  await app.menu("Share and print", "Book");
});

test("several levels are one job, numbered throughout, and each answer is its puzzle's", async ({
  app,
  page,
}) => {
  await order(app, "Easy", 7);
  await order(app, "Medium", 6);
  await app.dialog.getByLabel("Title (optional)").fill("<i>Year 5</i> & 6");
  await expectAccessible(page);
  await dialogButton(app, "Make and print 13 puzzles").click();
  await expect.poll(async () => new Set(await printedGrids(page)).size).toBe(26);
  const numbers = Array.from({ length: 13 }, (_, index) => index + 1);
  expect(await printed(page, "figcaption")).toEqual([
    ...numbers.map((number) => `${number}. ${number > 7 ? "Medium" : "Easy"} · 9×9 Classic`),
    ...numbers.map((number) => `Answer ${number}`),
  ]);
  expect(await printed(page, "h1")).toEqual(["<i>Year 5</i> & 6"]);
  expect(await printed(page, "li")).toEqual(["Easy (1–7)2", "Medium (8–13)3", "Answers5"]);
  expect(await printed(page, "h2 b")).toEqual(["2", "3", "4", "5", "6"]);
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
  expect(givens.slice(13)).toEqual(grids.slice(0, 13));
  expect(grids.slice(13).map((answer) => answer.length)).toEqual(Array(13).fill(81));
  for (const format of ["A4", "Letter"]) expect(await countPrintedPages(page, format)).toBe(6);

  await dialogButton(app, "Close").click();
  await app.menu("Share and print", "Book");
  await dialogButton(app, "Print 13 puzzles").click();
  expect(await printedGrids(page)).toEqual(grids);
  await dialogButton(app, "Discard these").click();
  await expect(dialogButton(app, "Make and print 13 puzzles")).toBeVisible();
});

test("every layout fits A4 and Letter, with the answers on pages apart", async ({ app, page }) => {
  // The longest footnote leaves the least room.
  await app.choose("Size and extra rules");
  for (const name of [/Diagonal/, /Windoku/, /Killer/])
    await app.dialog.getByRole("checkbox", { name }).check();
  await dialogButton(app, "Make and print 6 puzzles").click();
  await expect(dialogButton(app, "Print 6 puzzles")).toBeVisible({ timeout: 30_000 });
  for (const [puzzles, answers, pages] of [
    ["1", "6", 7],
    ["2", "9", 4],
    ["4", "12", 3],
    ["6", "No answers", 1],
  ]) {
    await choose(app, "Puzzles on a page", puzzles);
    await choose(app, "Answers on a page", answers);
    for (const format of ["A4", "Letter"])
      expect(await countPrintedPages(page, format)).toBe(pages);
  }
});

test("a file's puzzles keep their order, and one that is not sound is left out and named", async ({
  app,
  page,
}) => {
  await dialogButton(app, "From a file").click();
  const [chooser] = await Promise.all([
    page.waitForEvent("filechooser"),
    dialogButton(app, "Open a file…").click(),
  ]);
  const buffer = Buffer.from([HARD, AMBIGUOUS, EASY].join("\n"));
  await chooser.setFiles({ name: "mine.txt", mimeType: "text/plain", buffer });
  await dialogButton(app, "Check and print 3 puzzles").click();
  await expect(app.dialog.getByRole("alert")).toContainText(/1 puzzle is left out.*Puzzle 2: /);
  expect(await printedGrids(page)).toEqual([]);
  await dialogButton(app, "Print 2 puzzles").click();
  const givens = [HARD, EASY].map((line) => line.replaceAll(".", ""));
  expect(await printedGrids(page)).toEqual([...givens, HARD_SOLUTION, EASY_SOLUTION]);
  expect(await printed(page, "figcaption")).toContain("2. Easy · 9×9 Classic");
});

test("too many puzzles are refused, and a long order can be cancelled", async ({ app, page }) => {
  await order(app, "Diabolical", 1000);
  await expect(app.dialog.getByRole("alert")).toContainText("at most 600");
  await expect(dialogButton(app, "Make and print 1,006 puzzles")).toBeDisabled();
  await order(app, "Diabolical", 114);
  await app.choose("Size and extra rules");
  await choose(app, "Size", "25×25");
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

test("no puzzle comes twice, and a change of numbers keeps those that are made", async ({
  app,
  page,
}) => {
  // Every seed comes up twice.
  await page.evaluate(() => {
    const { postMessage } = Worker.prototype;
    let calls = 0;
    Worker.prototype.postMessage = function (message) {
      if (message.name === "newPuzzles") message.args[0].seed = calls++ >> 1;
      postMessage.call(this, message);
    };
  });
  await choose(app, "Answers on a page", "No answers");
  await app.choose("Make and print 6 puzzles");
  await expect.poll(async () => new Set(await printedGrids(page)).size).toBe(6);
  const grids = await printedGrids(page);
  await order(app, "Easy", 4);
  await app.choose("Print 4 puzzles");
  expect(await printedGrids(page)).toEqual(grids.slice(0, 4));
});

test("large grids get room to write in", async ({ app }) => {
  const layouts = app.dialog.getByLabel("Puzzles on a page").getByRole("option");
  await app.choose("Size and extra rules");
  await choose(app, "Size", "16×16");
  await expect(layouts).toHaveText(["1", "2", "4"]);
  await app.choose("Samurai");
  await expect(layouts).toHaveText(["1"]);
});

test("a page fits Letter paper that is scaled to a printer's margins, as WebKit does it", async ({
  app,
  page,
}) => {
  await app.choose("Make and print 6 puzzles");
  await expect.poll(async () => (await printedGrids(page)).length).toBe(12);
  await page.emulateMedia({ media: "print" });
  // WebKit lays out 90 pixels to the inch. Each case leaves room for a header and a footer.
  for (const inches of [0.25, 0.5, 1]) {
    await page.setViewportSize({ width: (8.5 - 2 * inches) * 90, height: 600 });
    const { height } = await page.locator(".paper section").first().boundingBox();
    expect(height).toBeLessThan((11 - 2 * inches - 0.8) * 90);
  }
});
