import { readFileSync } from "node:fs";
import { boardIn, changed, expect, test } from "./support/blog.js";

const PINNED = readFileSync("tests/promises/daily-1.tsv", "utf8").split("\n");

/** The line that every release gives for a day. */
function lineOf(date, level, size = 9) {
  const row = PINNED.find((row) => row.startsWith([date, level, size, "classic"].join("\t")));
  return row.split("#p=")[1].replaceAll("0", ".");
}

const [LAST, FIRST] = ["2026-12-31", "2027-01-01"].map((date) => lineOf(date, "medium"));
const BOARD = `<shudu-board daily="medium"></shudu-board>`;

test.use({ timezoneId: "Europe/London" });

for (const [timezoneId, line, day] of [
  ["Asia/Shanghai", FIRST, "January 1, 2027"],
  ["America/Los_Angeles", LAST, "December 31, 2026"],
])
  test.describe(timezoneId, () => {
    test.use({ timezoneId });
    test("a reader gets the puzzle of their own date", async ({ blog, page, site }) => {
      await page.clock.install({ time: "2026-12-31T20:00Z" });
      await blog(`<script src="${site.url}shudu-board.js"></script>${BOARD}`);
      await boardIn(page).expectLine(line);
      await expect(page.locator(".heading")).toHaveText(`Daily Sudoku ${day}`);
    });
  });

test("at midnight an untouched board moves on, and a pinned one stays", async ({
  blog,
  script,
  page,
}) => {
  await page.clock.install({ time: "2026-12-31T23:50Z" });
  await blog(`${script}${BOARD}<shudu-board daily date="2026-12-31"></shudu-board>`);
  for (const index of [0, 1]) await boardIn(page, index).expectLine(LAST);
  await page.clock.fastForward("15:00");
  await boardIn(page).expectLine(FIRST);
  await boardIn(page, 1).expectLine(LAST);
  await expect(page.getByRole("button", { name: "Today’s puzzle" })).toHaveCount(0);
});

test("a reader who is half-way at midnight keeps their puzzle, through a reload", async ({
  blog,
  script,
  page,
}) => {
  await page.clock.install({ time: "2026-12-31T23:50Z" });
  await blog(script + BOARD);
  const board = boardIn(page);
  await board.expectLine(LAST);
  await board.cells.nth(LAST.indexOf(".")).click();
  await page.keyboard.press("5");
  await page.clock.fastForward("15:00");
  await expect(board.button("Today’s puzzle")).toBeVisible();
  await page.reload();
  await board.expectLine(changed(LAST, { [LAST.indexOf(".")]: 5 }));
  await board.press("Today’s puzzle");
  await board.expectLine(FIRST);
  await page.reload();
  await board.expectLine(FIRST);
});

test("finishing offers a result to copy, which holds no digit of the grid", async ({
  context,
  page,
  site,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const address = `${site.url}embed.html#daily=easy&size=4&date=2027-03-01`;
  await page.goto(address);
  const [board, line] = [boardIn(page), lineOf("2027-03-01", "easy", 4)];
  await board.expectLine(line);
  await board.press("Solve");
  await expect.poll(() => board.line()).not.toContain(".");
  await expect(board.button("Copy result")).toHaveCount(0);
  const solution = await board.line();
  await board.press("Undo");
  for (const { index } of line.matchAll(/\./g)) {
    await board.cells.nth(index).click();
    await page.keyboard.press(solution[index]);
  }
  await page.reload();
  await board.press("Copy result");
  await expect(board.status).toContainText("Your result is copied");
  expect((await page.evaluate(() => navigator.clipboard.readText())).split("\n")).toEqual([
    "Daily Sudoku · March 1, 2027",
    expect.stringMatching(/^Easy · 4×4 Classic · Solved in 0:\d\d$/),
    address,
  ]);
});

test("the element keeps the attributes of a daily board", async ({ blog, script, page }) => {
  await blog(script);
  const { attributes } = JSON.parse(readFileSync("tests/promises/element-daily.json", "utf8"));
  const observed = await page.evaluate(() => customElements.get("shudu-board").observedAttributes);
  expect(observed).toEqual(expect.arrayContaining(attributes));
});

test("a date, a level or a size that is wrong is named", async ({ blog, script, page }) => {
  const wrong = [`daily date="2027-02-30"`, `daily="tough"`, `daily size="9x9"`, `daily size="25"`];
  await blog(script + wrong.map((each) => `<shudu-board ${each}></shudu-board>`).join(""));
  await expect(page.getByRole("alert")).toContainText(["2027-02-30", "tough", "size", "16×16"]);
});

test("the page has the same puzzles, and takes up the work on them", async ({ app, page }) => {
  await page.clock.install({ time: "2027-01-31T09:00Z" });
  const medium = lineOf("2027-01-31", "medium");
  await app.open();
  await app.press("Play a puzzle");
  await app.choose("Today’s puzzle");
  await app.expectLine(medium);
  await app.cells.nth(medium.indexOf(".")).click();
  await page.keyboard.press("5");
  for (const [level, line] of [
    ["Hard", lineOf("2027-01-31", "hard")],
    ["Medium", changed(medium, { [medium.indexOf(".")]: 5 })],
  ]) {
    await app.menu("Play a puzzle");
    await app.choose(level);
    await app.choose("Today’s puzzle");
    await app.expectLine(line);
  }
  await page.reload();
  await expect(page.locator("hgroup bdi")).toHaveText(["Daily Sudoku", "January 31, 2027"]);
});
