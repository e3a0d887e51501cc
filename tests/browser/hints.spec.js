import { expect, PHONE, test } from "./support/fixtures.js";
import { AMBIGUOUS, EASY, EASY_SOLUTION, HARD, HARD_SOLUTION } from "./support/puzzles.js";

/** Presses Hint three times, and returns the name of the technique. */
async function takeHint(app) {
  const hint = app.button("Hint");
  await hint.dispatchEvent("click");
  await expect(app.status).toContainText("Where to look");
  await hint.dispatchEvent("click");
  const technique = await app.status.locator("p").first().textContent();
  await hint.dispatchEvent("click");
  return technique;
}

test("a hint says where to look, then why, and only then changes the board", async ({ app }) => {
  await app.open(EASY);
  await app.press("Hint");
  await expect(app.status).toContainText("Where to look");
  await app.expectLine(EASY);
  await app.press("Show why");
  await expect(app.status).toContainText(/So r\dc\d is \d/);
  await expect(app.element.locator(".blocker").first()).toBeVisible();
  await expect(app.described(/your \d/)).toHaveCount(0);
  const [, row, column, digit] = /So r(\d)c(\d) is (\d)/.exec(await app.status.textContent());
  await app.press("Apply it");
  await expect(app.cell(row, column)).toHaveAccessibleName(new RegExp(`your ${digit}`));
  await app.press("Undo");
  await app.expectLine(EASY);
});

test("hints alone finish a diabolical puzzle, on one phone screen", async ({ app, page }) => {
  await page.setViewportSize(PHONE);
  await app.open(HARD);
  const techniques = new Set();
  while ((await app.line()) !== HARD_SOLUTION) {
    techniques.add(await takeHint(app));
    expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBeLessThanOrEqual(
      PHONE.height,
    );
  }
  await expect(app.status).toContainText("Solved");
  expect([...techniques].join()).toContain("ALS-XY-Wing");
});

test("a hint points to the player's wrong digit first", async ({ app, page }) => {
  await app.open(EASY);
  await app.press("Play");
  await app.cell(1, 3).click();
  await page.keyboard.type("1");
  await app.press("Hint");
  await expect(app.status).toContainText("Your digit in r1c3 is wrong");
  await expect(app.described(/wrong/)).toHaveCount(1);
});

test("a wrong pencil mark does not mislead a hint", async ({ app, page }) => {
  await app.open(EASY);
  await app.press("Play");
  await app.cell(1, 3).click();
  await page.keyboard.press("Shift+Digit1");
  await expect(app.cell(1, 3)).toHaveAccessibleName(/pencil marks 1/);
  await takeHint(app);
  expect(EASY_SOLUTION).toMatch(new RegExp(await app.line()));
  await expect(app.cell(1, 3)).toHaveText("");
});

test("where logic ends, the hint says so, and passes no solution off as the answer", async ({
  app,
}) => {
  // The solution with a rectangle of 1s and 3s blanked, which can be filled in either way.
  await app.open(
    [...EASY_SOLUTION].map((digit, cell) => ([32, 35, 41, 44].includes(cell) ? 0 : digit)).join(""),
  );
  await app.press("Hint");
  await expect(app.status).toContainText("No logical step");
  await expect(app.status).toContainText("several solutions");
  await expect(app.button("Reveal one cell")).toHaveCount(0);
});

test("the verdict gains a rating, which a puzzle with several solutions lacks", async ({ app }) => {
  await app.open(EASY);
  await expect(app.status).toContainText(/Easy, rated \d\.\d/);
  await app.open(AMBIGUOUS);
  await expect(app.status).toContainText("8 solutions");
  await expect(app.status).not.toContainText("rated");
});

test("the walkthrough goes back and forth, and leaves the puzzle as it was", async ({
  app,
  page,
}) => {
  await app.open(EASY);
  await app.menu("Steps");
  await expect(app.element.getByRole("listitem")).toHaveCount(51);
  const first = await app.line();
  await app.press("Next step");
  await expect(app.element).toContainText("Step 2 of 51");
  expect(await app.line()).not.toBe(first);
  await page.keyboard.press("ArrowLeft");
  await app.expectLine(first);
  await page.keyboard.press("End");
  await app.expectLine(EASY_SOLUTION);
  await app.press("Done");
  await app.expectLine(EASY);
});

test("a selected cage lists its combinations, and those crossed off stay so", async ({
  app,
  page,
}) => {
  await app.open(`${EASY}&cages=13r6c7r6c8-end`);
  await app.press("Play");
  await app.cell(6, 7).click();
  const ways = app.element.getByRole("group", { name: /the 13 cage/ }).getByRole("button");
  await expect(ways).toHaveText(["4 9", "5 8"]);
  await ways.first().click();
  await expect(ways.first()).toHaveAttribute("aria-pressed", "true");
  await page.reload();
  await app.cell(6, 8).click();
  await expect(ways.first()).toHaveAttribute("aria-pressed", "true");
  await page.keyboard.type("5");
  await expect(ways).toHaveText(["5 8"]);
  await app.cell(1, 3).click();
  await expect(ways).toHaveCount(0);
});

test("where no digit is in reach, a hint is progress, and pencils in only its own cells", async ({
  app,
}) => {
  await app.open(`${".".repeat(81)}&cages=3r1c1r1c2-end`);
  await app.press("Hint");
  await expect(app.status).toContainText("The next digit is further off");
  await app.press("Show why");
  await expect(app.status).toContainText("They can only be 1 and 2");
  await expect(app.cells.locator(".marks")).toHaveCount(2);
});
