// The views for a blog that teaches.
import { violations } from "./support/axe.js";
import { boardIn, expect, test } from "./support/blog.js";
import { AMBIGUOUS, EASY, EASY_SOLUTION } from "./support/puzzles.js";

/** What axe asks of the page round a board. */
const POST = '<html lang="en"><main><h1>A lesson</h1>';
const XY_WING = "002060900000000050005801000300500076060020090490003002000206400040000000009050700";

test("a walkthrough goes to the solution, cannot be closed, and saves nothing", async ({
  blog,
  script,
  page,
}) => {
  await blog(`${POST}${script}<shudu-board view="walkthrough" puzzle="${EASY}"></shudu-board>`);
  const board = boardIn(page);
  await expect(board.element).toContainText("Step 1 of 51");
  expect(await violations(page)).toEqual([]);
  await board.press("Next step");
  await page.keyboard.press("Escape");
  await expect(board.element).toContainText("Step 2 of 51");
  await expect(board.button("Done")).toHaveCount(0);
  await page.keyboard.press("End");
  await board.expectLine(EASY_SOLUTION);
  expect(await page.evaluate(() => Object.keys(localStorage))).toEqual([]);

  await board.element.evaluate((element) => element.removeAttribute("view"));
  await expect(board.button("Hint")).toBeVisible();
  await board.expectLine(EASY);
});

test("a practice is set in the author's puzzle, judged, and followed by others", async ({
  blog,
  script,
  page,
}) => {
  await blog(
    `${POST}${script}<shudu-board view="practice" step="naked-single" puzzle="${EASY}"></shudu-board>`,
  );
  const board = boardIn(page);
  await expect(board.status).toContainText("Find it: Naked single");
  await board.expectLine(EASY);
  expect(await violations(page)).toEqual([]);
  await board.cell(5, 5).click();
  await page.keyboard.type("4\n");
  await expect(board.status).toContainText("Not right");
  await page.keyboard.type("5\n");
  await expect(board.status.locator(".headline")).toHaveText("Right");
  await board.press("Another position");
  await expect(board.status).toContainText("Find it: Naked single");
  expect(await board.line()).not.toBe(EASY);
});

test("a practice needs only a technique, and says what is wrong with any other wish", async ({
  blog,
  script,
  page,
}) => {
  const wishes = ['step="x-wing"', "", 'step="x-wong"', `step="x-wing" puzzle="${AMBIGUOUS}"`];
  await blog(
    script + wishes.map((wish) => `<shudu-board view="practice" ${wish}></shudu-board>`).join(""),
  );
  await expect(page.locator("shudu-board .board")).toContainText([
    "Find it: X-Wing",
    "names no technique",
    "no technique named “x-wong”",
    "solutions",
  ]);
});

test("an author's caption replaces a diagram's sentence", async ({ blog, script, page }) => {
  await blog(`${script}<shudu-board view="diagram" step="xy-wing" puzzle="${XY_WING}">
    <p slot="caption">Look at the <em>pivot</em> first.</p></shudu-board>`);
  const board = boardIn(page);
  await expect(board.status).toHaveText("XY-Wing");
  await expect(page.getByText("Look at the pivot first.")).toBeVisible();
  await page.getByText("Look at the pivot first.").evaluate((caption) => caption.remove());
  await expect(board.status).toContainText(/r\dc\d/);
});
