import { violations } from "./support/axe.js";
import { expect, SMALL_PHONE, test } from "./support/fixtures.js";
import { holdAnswers } from "./support/held-answers.js";
import { EASY, EASY_SOLUTION, HARD, HARDEST, LONG_CHAIN } from "./support/puzzles.js";

const stepsOf = (app) => app.element.locator(".step-list > li > button");

/** Opens the walkthrough at a step, and starts on its proof. Returns how many links it has. */
async function follow(app, step) {
  await step.click();
  const offer = app.element.getByRole("button", { name: /^Follow the \d+ links/ });
  const count = Number(/\d+/.exec(await offer.textContent()));
  await offer.click();
  return count;
}

/** The digits and marks whose middle an arrow's line passes through. */
const coveredDigits = (app) =>
  app.element.locator(".square").evaluate((square) => {
    const glyphs = [...square.querySelectorAll("[role=gridcell], .marks i")]
      .filter((element) => element.textContent || element.dataset.mark)
      .map((element) => element.getBoundingClientRect());
    const points = [...square.querySelectorAll(".link path:not(.head)")].flatMap((path) =>
      Array.from({ length: path.getTotalLength() / 0.03 }, (_, at) =>
        path.getPointAtLength(at * 0.03).matrixTransform(path.getScreenCTM()),
      ),
    );
    const isOn = ({ x, y, width, height }, point) =>
      Math.abs(point.x - x - width / 2) < width / 5 &&
      Math.abs(point.y - y - height / 2) < height / 4;
    return glyphs.filter((glyph) => points.some((point) => isOn(glyph, point))).length;
  });

test("a long chain is followed link by link on a phone", async ({ app, page }, info) => {
  await page.setViewportSize(SMALL_PHONE);
  await app.open(LONG_CHAIN);
  await app.menu("Steps");
  const count = await follow(app, stepsOf(app).nth(13));
  expect(count).toBeGreaterThan(20);
  await page.evaluate(() => scrollTo(0, 0));
  const next = await app.button("Next link").boundingBox();
  const links = (kind) => app.element.locator(`.square .link.${kind}`).count();
  const sentences = new Set();
  let earlier = 0;
  for (let number = 1; number <= count; number++) {
    await expect(app.element).toContainText(`Link ${number} of ${count}`);
    await page.screenshot({ path: info.outputPath(`link-${number}.png`) });
    const sentence = await app.status.locator(".detail").textContent();
    sentences.add(sentence);
    await expect(app.element.getByRole("group", { name: "Key" })).toBeInViewport({ ratio: 1 });
    expect(await app.button("Next link").boundingBox()).toEqual(next);
    const bright = await app.element
      .locator("[role=gridcell]:has(.now)")
      .first()
      .getAttribute("aria-label");
    const [row, column] = bright.match(/\d/g);
    expect(sentence).toContain(`r${row}c${column}`);
    expect(await links("faint")).toBe(earlier);
    earlier += await links("now");
    expect(await coveredDigits(app)).toBe(0);
    if (number < count) await app.press("Next link");
  }
  expect(sentences.size).toBe(count);
  expect(earlier).toBeGreaterThan(15);
  await expect(app.status).toContainText("Conclusion");
  expect(await violations(page)).toEqual([]);
  await app.press("Whole step");
  await expect(app.element).toContainText("Step 14 of");
});

test("each case of a proof has its own number and colour", async ({ app, page }) => {
  await app.open(LONG_CHAIN);
  await app.menu("Steps");
  const count = await follow(app, stepsOf(app).nth(8));
  const colours = () =>
    app.element
      .locator(".square .link")
      .evaluateAll((all) => [...new Set(all.map((link) => getComputedStyle(link).stroke))]);
  const cases = new Map();
  for (let number = 1; number < count; number++) {
    await expect(app.element).toContainText(`Link ${number} of`);
    cases.set(await app.status.locator(".headline").textContent(), await colours());
    await page.keyboard.press("ArrowRight");
  }
  expect([...cases.keys()]).toEqual(["Case 1 of 3", "Case 2 of 3", "Case 3 of 3"]);
  expect([...cases.values()].flat()).toEqual(await colours());
  expect(await colours()).toHaveLength(3);
});

test("the hardest puzzle shows progress, can be cancelled, and opens nested proofs in place", async ({
  app,
  page,
}) => {
  test.slow();
  const release = await holdAnswers(page, "steps");
  await app.open(HARDEST);
  await expect(app.status).toContainText("one solution");
  await app.menu("Steps");
  await expect(app.status).toContainText(/\d+ steps? worked out so far/);
  await app.press("Cancel");
  await release();
  await expect(app.status).toContainText("one solution");
  await app.menu("Steps");
  const nested = stepsOf(app).filter({ hasText: "Nested" }).first();
  await expect(nested).toBeAttached({ timeout: 90_000 });
  const count = await follow(app, nested);
  const open = app.button("Open this link’s own proof");
  let number = 1;
  for (; number < count && !(await open.isVisible()); number++) await app.press("Next link");
  await open.click();
  await expect(app.status).toContainText(`Inside link ${number}`);
  await expect(app.status).toContainText("Suppose");
  await app.press("Back out");
  await expect(app.element).toContainText(`Link ${number} of ${count}`);
});

test("a hint numbers its steps, and only the last places a digit", async ({ app }) => {
  await app.open(HARD);
  await app.menu("Steps");
  await stepsOf(app)
    .filter({ hasNotText: /single|Last|Direct/ })
    .first()
    .click();
  await app.press("Play from here");
  const before = await app.line();
  await app.press("Hint");
  await expect(app.status).toContainText(/step 1 of \d/);
  const count = Number(/step 1 of (\d+)/.exec(await app.status.textContent())[1]);
  for (let number = 1; number <= count; number++) {
    await expect(app.status).toContainText(`step ${number} of ${count}`);
    await app.press("Show why");
    await app.press("Apply it");
    if (number === count) break;
    await app.expectLine(before);
    await expect(app.status).toContainText(`Press Hint for step ${number + 1} of ${count}`);
    await app.press("Hint");
  }
  await expect(app.status).toContainText("Placed");
  expect(await app.line()).not.toBe(before);
});

test("the walkthrough starts from the player's position, or after a slip from the givens", async ({
  app,
  page,
}) => {
  await app.open(EASY);
  await app.press("Play");
  await app.cell(1, 3).click();
  await page.keyboard.type(EASY_SOLUTION[2]);
  const own = await app.line();
  await app.menu("Steps");
  await expect(stepsOf(app)).toHaveCount(50);
  await app.press("From the start");
  await expect(stepsOf(app)).toHaveCount(51);
  await app.press("From my position");
  await expect(stepsOf(app)).toHaveCount(50);
  await stepsOf(app).nth(10).click();
  await app.press("Play from here");
  await expect(app.described(/your \d/)).toHaveCount(11);
  await app.press("Undo");
  await app.expectLine(own);
  await app.cell(1, 3).click();
  await page.keyboard.type("1");
  await app.menu("Steps");
  await expect(app.status).toContainText("Your digit in r1c3 is wrong");
  await expect(stepsOf(app)).toHaveCount(51);
});
