import { expect, SMALL_PHONE, test } from "./support/fixtures.js";
import { EASY } from "./support/puzzles.js";
import { expectAccessible } from "./support/variants.js";

test.use({ viewport: SMALL_PHONE });

const patternOf = (line) => [...line].map((symbol) => symbol !== ".");

test("mirrored entry goes by pairs, and one tap makes the puzzle unique", async ({ app, page }) => {
  await app.open();
  await app.menu("Set a puzzle");
  for (const name of ["off", "half turn"]) await app.press(`Mirror: ${name}`);
  await app.type("12 34");
  await app.expectLine("1.3...4.2".padEnd(81, "."));
  await app.cell(1, 3).click();
  await app.press("Erase");
  await app.expectLine("1.......2".padEnd(81, "."));
  await expect(app.status).toContainText("2 givens");
  await app.press("Make unique");
  await expect(app.status).toContainText("Exactly one solution");
  const line = await app.line();
  expect(line).toMatch(/^1.{7}2/);
  for (const row of line.match(/.{9}/g)) expect(patternOf(row)).toEqual(patternOf(row).reverse());
  await expectAccessible(page);
  await app.press("Undo");
  await app.expectLine("1.......2".padEnd(81, "."));
});

test("redundant givens are ringed, and Make minimal keeps the symmetry", async ({ app }) => {
  await app.open(EASY);
  await app.menu("Set a puzzle");
  await expect(app.status).toContainText(/30 givens\. \d+ are redundant/);
  await expect(app.cell(1, 1)).toHaveAccessibleName(/redundant/);
  await app.press("Make minimal");
  await expect(app.status).toContainText(/Removed \d+ givens/);
  await expect(app.status).toContainText("Exactly one solution");
  const line = await app.line();
  expect(EASY).toMatch(new RegExp(line));
  expect(patternOf(line)).toEqual(patternOf(line).reverse());
});
