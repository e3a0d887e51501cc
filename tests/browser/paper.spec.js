// Someone stuck on paper: printed digits, their own, and "did I go wrong?".
import { expect, SMALL_PHONE, test } from "./support/fixtures.js";
import { EASY, MISTYPED } from "./support/puzzles.js";
import { expectAccessible } from "./support/variants.js";

/** EASY with the player's digits in its first two rows, of which r1c3 and r2c2 are wrong. */
const OWN = "..26.8....4....3..";
const MIXED = [...EASY].map((given, cell) => (given === "." ? (OWN[cell] ?? ".") : given)).join("");
const CROWDED = "69..53..713.7....55874.92.3.153......78..53..3....759.84952173675..34.822.3.7...4";

test.use({ viewport: SMALL_PHONE });

test("own digits are judged, taken out in one tap, and a hint follows", async ({ app, page }) => {
  await app.open();
  await app.type(EASY);
  await app.press("Mine");
  await app.type(MIXED.slice(0, 18));
  await expect(app.described(/given/)).toHaveCount(30);
  await expect(app.status).toContainText("2 of your digits are wrong");
  await page.reload();
  await expect(app.status).toContainText("r1c3 and r2c2");
  await expect(app.described(/your \d, .*wrong/)).toHaveCount(2);
  await expectAccessible(page);
  await app.press("Take them out");
  await expect(app.status).toContainText("right so far");
  await expect(app.described(/your \d/)).toHaveCount(3);
  await app.press("Hint");
  await app.expectPlaying();
  await expect(app.element.locator(".area").first()).toBeVisible();
});

test("a crowded grid asks about own digits before it blames a given", async ({ app }) => {
  await app.open(CROWDED);
  await expect(app.status).toContainText("Did you write some of these digits yourself?");
  await expect(app.described(/suspect/)).toHaveCount(0);
  await app.press("All are printed");
  await expect(app.described(/suspect/).first()).toBeVisible();
});

test("digits that were all typed as printed are sorted by tapping", async ({ app }) => {
  await app.open(MIXED.replace(/\.{4}8\.\.79$/, "3.528..79"));
  await app.press("Some are mine");
  for (const cell of [2, 3, 5, 10, 15, 72, 74, 75, 0, 0]) await app.cells.nth(cell).click();
  await app.press("Check my digits");
  await expect(app.status).toContainText("2 of your digits are wrong");
  await app.press("Take them out");
  await expect(app.described(/given/)).toHaveCount(30);
});

test("one typed digit is moved to the other side, and back", async ({ app }) => {
  await app.open(`531${EASY.slice(3)}`);
  await app.cell(1, 3).click();
  await app.press("This 1 is mine");
  await expect(app.status).toContainText("1 of your digits is wrong");
  await app.cell(1, 3).click();
  await app.press("This 1 is printed");
  await expect(app.status).toContainText("No solution");
});

test("own digits are not blamed for a mistyped given", async ({ app }) => {
  await app.open(`${MISTYPED}&entries=${"004".padEnd(81, "0")}`);
  await app.press("Edit the puzzle");
  await app.press("Change r9c8 to 7");
  await expect(app.status).toContainText("right so far");
});
