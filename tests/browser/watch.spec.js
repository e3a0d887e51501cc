import { violations } from "./support/axe.js";
import { boardIn, expect, test } from "./support/blog.js";
import { SMALL_PHONE } from "./support/fixtures.js";
import { EASY, EASY_SOLUTION, LATIN, LATIN_SOLUTION, MISTYPED } from "./support/puzzles.js";

const counts = (board) => board.element.getByText(/^[\d,]+ (placed|taken back)$/);

async function watch(app, puzzle) {
  await app.open(puzzle);
  await app.menu("Tools", "Watch");
}

async function runFast(board) {
  await board.element.getByRole("slider", { name: "Speed" }).press("End");
  await board.press("Run");
}

/** Stops the page's clock, so that only `runFor` moves it. */
async function holdClock(page) {
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
}

test("steps put digits in and take them back, and the puzzle stays as it was", async ({
  app,
  page,
}) => {
  await watch(app, EASY);
  await app.press("Step");
  await expect(app.status).toContainText("1 goes in r1c3");
  await app.expectLine(`531${EASY.slice(3)}`);
  for (let step = 0; step < 6; step++) await app.press("Step");
  await expect(app.status).toContainText("8 is taken back from r1c7");
  await expect(counts(app)).toHaveText(["5 placed", "2 taken back"]);
  await app.press("Restart");
  await app.expectLine(EASY);
  await runFast(app);
  await expect(app.status).toContainText("Solved after 4,208 placements");
  await app.expectLine(EASY_SOLUTION);
  expect(await violations(page)).toEqual([]);
  await app.press("Back to the puzzle");
  await app.expectLine(EASY);
  await expect(app.status).toContainText(/one solution/i);
});

test("it waits to be asked, keeps its pace in silence, and pauses", async ({ app, page }) => {
  await watch(app, EASY);
  await holdClock(page);
  await page.clock.runFor(1000);
  await expect(counts(app)).toHaveText(["0 placed", "0 taken back"]);
  const moves = async () =>
    (await counts(app).allTextContents()).reduce((sum, text) => sum + Number.parseInt(text, 10), 0);
  await app.press("Run");
  const said = await app.status.innerText();
  await page.clock.runFor(2100);
  expect(await moves()).toBe(11);
  expect(await app.status.innerText()).toBe(said);
  await app.press("Pause");
  await page.clock.runFor(1000);
  expect(await moves()).toBe(11);
});

test("with reduced motion, the grid changes once a second", async ({ app, page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await watch(app, EASY);
  await holdClock(page);
  await app.press("Run");
  const seen = new Set();
  for (let tick = 0; tick < 6; tick++) {
    await page.clock.runFor(250);
    seen.add(await app.line());
  }
  expect(seen.size).toBe(2);
});

test("each order explains itself, and follows the puzzle's rules", async ({ app }) => {
  await watch(app, `${LATIN}&rules=latin`);
  await runFast(app);
  await expect(app.status).toContainText("Solved after 21 placements");
  await app.element.getByLabel("Search order").selectOption("Fewest candidates");
  await expect(app.status).toContainText("fewest digits left");
  await app.expectLine(LATIN);
  await app.press("Run");
  await app.expectLine(LATIN_SOLUTION);
});

test("a search with no solution ends where it began", async ({ app }) => {
  await watch(app, MISTYPED);
  await runFast(app);
  await expect(app.status).toContainText("No solution: every way was tried");
  await app.expectLine(MISTYPED);
});

test("Compare draws five bars on a log scale, marks the spent, and fits a phone", async ({
  app,
  page,
}) => {
  await page.setViewportSize(SMALL_PHONE);
  await watch(app, EASY);
  await expect(app.button("Back to the puzzle")).toBeInViewport({ ratio: 1 });
  await app.press("Compare orders");
  await expect(app.status).toContainText("Least work: Fewest candidates");
  const work = app.element.getByRole("definition");
  await expect(work).toHaveText(["4,208 placed", "Gave up", /placed/, /placed/, "51 placed"]);
  const length = await work
    .first()
    .evaluate((bar) => getComputedStyle(bar).getPropertyValue("--length"));
  expect(Number.parseFloat(length)).toBeCloseTo((100 * Math.log10(4208)) / 6);
  expect(await violations(page)).toEqual([]);
});

test("the largest grid at full speed still answers its buttons", async ({ app, page }) => {
  await watch(app, ".".repeat(625));
  await runFast(app);
  await expect(counts(app).first()).toHaveText(/,\d{3} placed/);
  await app.press("Pause");
  await app.press("Compare orders");
  await page.keyboard.press("Escape");
  await expect(app.button("Photo")).toBeVisible();
});

test("a blog embeds the view by an attribute, and it stays", async ({ page, blog, script }) => {
  await blog(`${script}<shudu-board puzzle="${EASY}" view="search"></shudu-board>`);
  const board = boardIn(page);
  await board.press("Step");
  await page.keyboard.press("Escape");
  await expect(counts(board)).toHaveText(["1 placed", "0 taken back"]);
  await expect(board.button("Back to the puzzle")).toHaveCount(0);
  await board.element.evaluate((element) => document.body.prepend(element));
  await runFast(board);
  await board.expectLine(EASY_SOLUTION);
  await board.element.evaluate((element) => element.removeAttribute("view"));
  await expect(board.button("Hint")).toBeVisible();
  await board.expectLine(EASY);
});

test("Undo in the view leaves the player's hidden digits alone", async ({ app, page }) => {
  await app.open(`${EASY}&mode=play`);
  await app.cell(1, 3).click();
  await app.press("4");
  await app.menu("Tools", "Watch");
  await app.press("Step");
  await expect(app.button("Undo")).toHaveCount(0);
  await page.keyboard.press("ControlOrMeta+z");
  await app.press("Back to the puzzle");
  await app.expectLine(`534${EASY.slice(3)}`);
});
