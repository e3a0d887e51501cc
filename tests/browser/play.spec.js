import { expect, test } from "./support/fixtures.js";
import { EASY, EASY_SOLUTION } from "./support/puzzles.js";

test.beforeEach(({ app }) => app.open(`${EASY}&mode=play`));

test("givens are locked", async ({ app }) => {
  await app.type("9");
  await expect(app.status).toContainText("locked");
  await app.expectLine(EASY);
});

test("marks are pencilled, filled, and tidied when a digit is placed", async ({ app }) => {
  await app.cell(1, 3).click();
  for (const key of ["Pencil", "1", "4", "9", "9", "Pencil"]) await app.press(key);
  await expect(app.cell(1, 3)).toHaveAccessibleName(/pencil marks 1 and 4$/);
  await app.press("Fill marks");
  await expect(app.cell(2, 2)).toHaveAccessibleName(/pencil marks 2, 4 and 7$/);
  await app.cell(1, 3).click();
  await app.press("4");
  await expect(app.cell(2, 2)).toHaveAccessibleName(/pencil marks 2 and 7$/);
});

test("digit-first entry writes with each tap, and the pad counts down", async ({ app }) => {
  await app.press("Digit first");
  await app.press("4");
  await expect(app.button("4")).toHaveAccessibleDescription("7 still to place");
  await app.cell(1, 3).click();
  await app.cell(2, 8).click();
  await expect(app.described(/your 4/)).toHaveCount(2);
  await expect(app.button("4")).toHaveAccessibleDescription("5 still to place");
  await app.cell(2, 8).click();
  await expect(app.described(/your 4/)).toHaveCount(1);
});

test("Check marks a wrong digit, and Reveal shows just one cell", async ({ app }) => {
  await app.cell(1, 3).click();
  await app.press("1");
  await app.press("Check");
  await expect(app.cell(1, 3)).toHaveAccessibleName(/wrong/);
  await app.press("Reveal");
  await app.expectLine(`534${EASY.slice(3)}`);
  await app.press("Check");
  await expect(app.status).toContainText("No mistakes");
});

test("the timer runs from the first touch, survives a reload as a pause does, and can be hidden", async ({
  app,
  page,
}) => {
  await page.clock.install();
  await page.reload();
  await app.cell(1, 3).click();
  await page.clock.runFor(125_000);
  await page.reload();
  const timer = app.element.getByRole("timer");
  await expect(timer).toHaveText(/^2:/);
  await app.press("Pause");
  await expect(app.button("Resume")).toBeVisible();
  await page.reload();
  for (const name of ["Hide the timer", "Resume"]) await app.press(name);
  await app.expectPlaying();
  await expect(timer).toHaveCount(0);
});

test("a full grid is a finish only when it obeys the rules", async ({ app, page }) => {
  await app.cell(1, 1).click();
  for (const digit of EASY_SOLUTION.slice(0, 78)) {
    await page.keyboard.press(digit);
    await page.keyboard.press("ArrowRight");
  }
  await page.keyboard.press("2");
  await expect(app.status).toContainText("breaks a rule");
  await page.keyboard.press("1");
  await expect(app.status).toContainText("Solved");
  await app.press("Clear");
  await app.expectLine(EASY);
});
