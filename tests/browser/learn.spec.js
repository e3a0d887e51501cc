import { violations } from "./support/axe.js";
import { Board } from "./support/board.js";
import { expect, SMALL_PHONE, test } from "./support/fixtures.js";
import { EASY, HARD } from "./support/puzzles.js";

/** Its hardest step is a unique rectangle. */
const RECTANGLE =
  "6..7...98...4.61.....5.9.4.954...7.1.........1.8...654.1.9.8.....73.1...38...4..5";

const lessonBoard = (app) => new Board(app.dialog.locator("shudu-lesson"));
const inDialog = (app, name) => app.dialog.getByRole("button", { name, exact: true });

/** Makes the page draw the same practice position each time. */
const fixChance = (page) => page.evaluate(() => Object.assign(Math, { random: () => 0.25 }) && 0);

/** The candidates that a board shows as crossed out, each as its row, column and digit. */
const crossedOut = (board) =>
  board.element.locator("[role=gridcell] .off").evaluateAll((marks) =>
    marks.map((mark) => {
      const [row, column] = mark.closest("[role=gridcell]").getAttribute("aria-label").match(/\d/g);
      return [row, column, mark.dataset.mark];
    }),
  );

test("a hint leads to its lesson, and on to a practice that is judged", async ({ app, page }) => {
  await page.setViewportSize(SMALL_PHONE);
  await app.open(EASY);
  await app.press("Hint");
  await app.press("Show why");
  await app.press("Hidden single");
  const board = lessonBoard(app);
  await expect(app.dialog).toContainText("Why it works");
  await expect(board.status).toContainText(/Worked example.*So r\dc\d is \d/s);
  expect(await violations(page)).toEqual([]);

  await fixChance(page);
  await inDialog(app, "Practise").click();
  await board.press("Show me");
  const [, row, column, digit] = /So r(\d)c(\d) is (\d)/.exec(await board.status.textContent());
  await board.press("Another position");
  await board.cell(row, column).click();
  await board.press(`${(digit % 9) + 1}`);
  await board.press("Check");
  await expect(board.status).toContainText("Not right");
  await expect(board.status).toBeInViewport({ ratio: 1 });
  expect(await violations(page)).toEqual([]);
  await board.press(digit);
  await board.press("Check");
  await expect(board.status.locator(".headline")).toHaveText("Right");

  await page.keyboard.press("Escape");
  await expect(app.dialog).toBeHidden();
  await expect(app.button("Apply it")).toBeVisible();
});

test("eliminations are practised by keys, and a true digit cannot be crossed out", async ({
  app,
  page,
}) => {
  await app.open();
  await app.menu("Learn");
  await app.choose("Pairs, triples and quads");
  await inDialog(app, "Naked quad").click();
  await fixChance(page);
  await inDialog(app, "Practise").click();
  const board = lessonBoard(app);
  await board.press("Show me");
  await expect(board.status).toContainText("The answer");
  const answer = await crossedOut(board);
  await board.press("Another position");
  const [row, column] = answer[0];
  await expect(board.status).toContainText("Find it: Naked quad");
  const marks = (await board.cell(row, column).getAttribute("aria-label"))
    .match(/\d/g)
    .slice(2)
    .join("");
  await board.cell(row, column).click();
  await page.keyboard.type(`${marks}\n`);
  await expect(board.status).toContainText(`cannot be ruled out of r${row}c${column}`);
  await page.keyboard.type(marks);
  for (const [down, across, digit] of answer) {
    await board.cell(down, across).click();
    await page.keyboard.type(digit);
  }
  await page.keyboard.press("Enter");
  await expect(board.status.locator(".headline")).toHaveText("Right");
  await app.expectLine(".".repeat(81));
});

test("All steps groups what applies, draws the chosen one, and applies it", async ({
  app,
  page,
}) => {
  await app.open(HARD);
  await app.menu("Steps");
  await app.press("All steps");
  const groups = app.element.locator(".step-list [aria-expanded]");
  await expect(groups.first()).toHaveAttribute("aria-expanded", "true");
  await groups.last().click();
  const chosen = await app.element.locator(".step-list [aria-pressed=true]").textContent();
  const [, row, column, digit] = /r(\d)c(\d) ≠ (\d)/.exec(chosen);
  expect(await crossedOut(app)).toContainEqual([row, column, digit]);
  expect(await violations(page)).toEqual([]);
  await app.press("Apply it");
  await expect(groups.first()).toHaveAttribute("aria-expanded", "true");
  await app.press("Done");
  await expect(app.cell(row, column)).toHaveAccessibleName(
    new RegExp(`pencil marks [^${digit}]+$`),
  );
});

test("uniqueness techniques can be turned off, and stay off", async ({ app, page }) => {
  await app.open(RECTANGLE);
  await app.menu("Steps");
  const list = app.element.locator(".step-list");
  await expect(list).toContainText("Unique rectangle");
  await page.getByRole("button", { name: "Menu", exact: true }).click();
  await app.dialog.getByRole("checkbox", { name: /uniqueness/ }).uncheck();
  await page.reload();
  await app.menu("Steps");
  await expect(list).toContainText("single");
  await expect(list).not.toContainText("Unique");
});

test("a beginner's puzzle has half of its digits", async ({ app }) => {
  await app.open();
  await app.menu("Play a puzzle");
  await inDialog(app, "Beginner").click();
  await app.choose("New puzzle");
  await expect.poll(async () => (await app.line()).replaceAll(".", "").length).toBeGreaterThan(40);
});
