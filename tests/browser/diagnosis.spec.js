import { expect, test } from "./support/fixtures.js";
import { holdAnswers } from "./support/held-answers.js";
import { AMBIGUOUS, EASY, MISTYPED } from "./support/puzzles.js";

test("a typo is marked, mended in one tap, and the mend can be undone", async ({ app }) => {
  await app.open(MISTYPED);
  await expect(app.status).toContainText("No solution");
  await expect(app.cell(9, 8)).toHaveAccessibleName(/suspect/);
  await app.expectLine(MISTYPED);
  await app.cell(9, 8).click();
  await app.press("Change r9c8 to 7");
  await app.expectLine(EASY);
  await expect(app.status).toContainText("one solution");
  await app.press("Undo");
  await app.expectLine(MISTYPED);
});

test("a slow search shows its suspects as it finds them, and Cancel keeps them", async ({
  app,
  page,
}) => {
  const release = await holdAnswers(page, "repairs");
  await app.open(`3${EASY.slice(1)}`);
  await expect(app.status).toContainText("Still looking for the mistake");
  await expect(app.button("Change r1c1 to 5")).toBeVisible();
  await app.press("Cancel");
  await expect(app.status).toContainText("there may be other fixes");
  await release();
  await app.press("Change r1c1 to 5");
  await app.expectLine(EASY);
  await expect(app.status).toContainText("one solution");
});

test("several solutions are counted, their open cells shaded, and each can be seen", async ({
  app,
}) => {
  await app.open(AMBIGUOUS);
  await expect(app.status).toContainText("8 solutions");
  const open = app.described(/not settled/);
  await expect(open.first()).toHaveAccessibleName(/pencil marks \d and \d/);
  const openCount = await open.count();
  await app.press("Step through the solutions");
  const grids = new Set();
  for (let number = 1; number <= 8; number++) {
    await expect(app.status).toContainText(`Solution ${number} of 8`);
    grids.add(await app.line());
    await app.press("Next");
  }
  const [first, ...others] = grids;
  const differs = (digit, cell) => others.some((grid) => grid[cell] !== digit);
  expect(others).toHaveLength(7);
  expect([...first].filter(differs)).toHaveLength(openCount);
  await app.press("Done");
  await app.expectLine(AMBIGUOUS);
});

test("a half-typed puzzle is not treated as a fault", async ({ app }) => {
  await app.open();
  await app.type(EASY.slice(0, 40));
  await expect(app.status).toContainText("solutions");
  await expect(app.described(/suspect|not settled|breaks/)).toHaveCount(0);
});
