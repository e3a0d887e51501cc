import { expect, test } from "./support/fixtures.js";
import {
  AMBIGUOUS,
  EASY,
  EASY_SOLUTION,
  EMPTY,
  LATIN,
  LATIN_SOLUTION,
  MISTYPED,
} from "./support/puzzles.js";

test("a typed puzzle is solved, and not before it is asked for", async ({ app }) => {
  await app.open();
  await app.expectLine(EMPTY);
  await app.type(EASY);
  await expect(app.status).toContainText("one solution");
  await app.expectLine(EASY);
  await app.press("Solve");
  await app.expectLine(EASY_SOLUTION);
});

test("the Latin square clashes in boxes, and one click solves it without them", async ({ app }) => {
  await app.open(LATIN);
  await expect(app.status).toContainText("12 pairs");
  await expect(app.described(/breaks a rule/)).toHaveCount(24);
  await app.press("Use Latin square rules");
  await expect(app.status).toContainText("one solution");
  await app.press("Solve");
  await app.expectLine(LATIN_SOLUTION);
});

test("a link carries its rules", async ({ app }) => {
  await app.open(`${LATIN}&rules=latin`);
  await app.press("Solve");
  await app.expectLine(LATIN_SOLUTION);
});

test("a clash in a row is marked, with no offer of Latin rules", async ({ app }) => {
  await app.open();
  await app.type("5...5");
  await expect(app.status).toContainText("clash");
  await expect(app.described(/breaks a rule/)).toHaveCount(2);
  await expect(app.button("Use Latin square rules")).toHaveCount(0);
});

test("Solve fills nothing in when there is no solution", async ({ app }) => {
  await app.open(MISTYPED);
  await app.press("Solve");
  await expect(app.status).toContainText("No solution");
  await expect(app.status).toContainText("Correct the puzzle first");
  await app.expectLine(MISTYPED);
});

test("one of several solutions is shown as just that", async ({ app }) => {
  await app.open(AMBIGUOUS);
  await expect(app.status).toContainText("solutions");
  await app.press("Solve");
  await expect(app.status).toContainText(/Solution 1 of \d/);
  expect(await app.line()).toMatch(new RegExp(`^${AMBIGUOUS.replaceAll(".", "\\d")}$`));
});

test("Solve and Clear can be undone and redone", async ({ app, page }) => {
  await app.open(EASY);
  await app.press("Solve");
  await app.expectLine(EASY_SOLUTION);
  await app.press("Clear");
  await app.expectLine(EMPTY);
  await app.press("Undo");
  await app.expectLine(EASY_SOLUTION);
  await page.keyboard.press("Control+z");
  await app.expectLine(EASY);
  await app.press("Redo");
  await app.expectLine(EASY_SOLUTION);
});

test("changing a given takes the solution away", async ({ app }) => {
  await app.open(EASY);
  await app.press("Solve");
  await app.expectLine(EASY_SOLUTION);
  await app.type("0");
  await app.expectLine(`.${EASY.slice(1)}`);
});
