import { expect, test } from "./support/fixtures.js";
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

test("several solutions are counted, their open cells shaded, and each can be seen", async ({
  app,
}) => {
  await app.open(AMBIGUOUS);
  await expect(app.status).toContainText("8 solutions");
  const open = app.described(/not settled/);
  await expect(open.first()).toHaveAccessibleName(/pencil marks \d and \d/);
  const openCount = await open.count();
  await app.press("Step through the solutions");
  await expect(app.status).toContainText("Solution 1 of 8");
  const first = await app.line();
  await app.press("Next");
  await expect(app.status).toContainText("Solution 2 of 8");
  const second = await app.line();
  expect([...first].filter((digit, cell) => digit !== second[cell])).toHaveLength(openCount);
  await app.press("Done");
  await app.expectLine(AMBIGUOUS);
});

test("a half-typed puzzle is not treated as a fault", async ({ app }) => {
  await app.open();
  await app.type(EASY.slice(0, 40));
  await expect(app.status).toContainText("solutions");
  await expect(app.described(/suspect|not settled|breaks/)).toHaveCount(0);
});
