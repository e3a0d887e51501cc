// Several cells at once, corner marks, colours, highlighting and Pause.
import { boardIn, expect, test } from "./support/blog.js";
import { SMALL_PHONE } from "./support/fixtures.js";
import { EASY, EMPTY } from "./support/puzzles.js";
import { expectAccessible } from "./support/variants.js";

const MORE = "Colours and corners";
const selected = (board) => board.element.getByRole("gridcell", { selected: true });

async function middleOf(cell) {
  const { x, y, width, height } = await cell.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Draws a finger from one cell to another in a single move. */
async function stroke(page, from, to) {
  const touch = await page.context().newCDPSession(page);
  const send = (type, touchPoints) => touch.send("Input.dispatchTouchEvent", { type, touchPoints });
  await send("touchStart", [await middleOf(from)]);
  await send("touchMove", [await middleOf(to)]);
  await send("touchEnd", []);
}

test("keys select, mark and colour several cells; all is undone, saved and linked", async ({
  app,
  page,
  browser,
}) => {
  await app.open(`${EASY}&mode=play`);
  await app.cell(1, 6).click();
  for (const key of ["Shift+ArrowRight", "Control+ArrowRight"]) await page.keyboard.press(key);
  await app.cell(2, 2).click({ modifiers: ["Control"] });
  await expect(selected(app)).toHaveCount(4);
  await page.keyboard.type("x24c8v3b");
  await page.keyboard.type("4z");
  const noted = /pencil marks 8, corner marks 2 and 4, coloured green, mark 4 in blue/;
  await expect(app.described(noted)).toHaveCount(4);
  await expectAccessible(page);
  await page.keyboard.press("Control+z");
  await expect(app.described(/mark 4 in blue/)).toHaveCount(0);
  await page.keyboard.press("Control+y");
  await page.reload();
  await expect(app.described(noted)).toHaveCount(4);

  await app.menu("Share and print");
  await app.dialog.getByLabel("Include my digits").check();
  const link = await app.dialog.getByLabel("A link to the puzzle").inputValue();
  const friend = await browser.newPage();
  for (const address of [link, link.replace("#", "embed.html#")]) {
    await friend.goto(address);
    await expect(boardIn(friend).described(noted)).toHaveCount(4);
  }
  await friend.close();
});

test("a mouse drags a selection, and one digit fills it in one edit", async ({ app, page }) => {
  await app.open(`${EASY}&mode=play`);
  await app.cell(2, 2).dragTo(app.cell(4, 4));
  await expect(selected(app)).toHaveCount(3);
  await app.press("7");
  await expect(app.described(/your 7/)).toHaveCount(2);
  await app.press("Undo");
  await app.expectLine(EASY);
  await page.keyboard.press("Control+a");
  await expect(selected(app)).toHaveCount(81);
  await page.keyboard.press("Escape");
  await expect(selected(app)).toHaveCount(1);
});

test("Highlight lights a digit's places, less those whose marks lack it", async ({ app, page }) => {
  await app.open(`${EASY}&mode=play`);
  await page.keyboard.type("h4");
  await expect(app.cell(1, 3)).toHaveAccessibleName(/4 can go here/);
  await expect(app.cell(1, 4)).not.toHaveAccessibleName(/4 can go here/);
  await app.cell(1, 3).click();
  await page.keyboard.type("c1");
  await expect(app.cell(1, 3)).toHaveAccessibleName(/pencil marks 1$/);
});

test("Pause hides the grid and stops the clock", async ({ app, page }) => {
  await page.clock.install();
  await app.open(`${EASY}&mode=play`);
  await app.cell(1, 3).click();
  await page.clock.runFor(61_000);
  await app.press("Pause");
  await app.expectLine(EMPTY);
  await page.keyboard.type("4");
  await page.clock.runFor(600_000);
  await expectAccessible(page);
  await app.press("Resume");
  await app.expectLine(EASY);
  await expect(app.element.getByRole("timer")).toHaveText(/^1:/);
});

test("Check says that a true digit was struck out", async ({ app, page }) => {
  await app.open(`${EASY}&mode=play`);
  await app.press("Fill marks");
  await expect(app.cell(1, 3)).toHaveAccessibleName(/1, 2 and 4/);
  await app.cell(1, 3).click();
  await page.keyboard.press("Shift+Digit4");
  await app.press("Check");
  await expect(app.status).toContainText("right digit is missing");
  await app.press("Refill its marks");
  await app.press("Check");
  await expect(app.status).toContainText("No mistakes");
});

test.describe("by touch", () => {
  test.use({ hasTouch: true, isMobile: true, viewport: SMALL_PHONE });
  const tap = async (board, ...names) => {
    for (const name of names) await (await board.reach(name)).tap();
  };

  test("a finger selects, colours and marks, on one screen", async ({ app, page }) => {
    await app.open(`${EASY}&mode=play`);
    await stroke(page, app.cell(1, 6), app.cell(1, 9));
    await expect(selected(app)).toHaveCount(4);
    await tap(app, MORE, "Select");
    await app.cell(1, 7).tap();
    await app.cell(9, 1).tap();
    await tap(app, "Colour", "orange", "Corner", "2", "Colour mark", "pink", "2");
    const noted = app.described(/corner marks 2, coloured orange, mark 2 in pink/);
    await expect(noted).toHaveCount(4);
    await expect(app.cell(1, 7)).toHaveAccessibleName(/empty$/);
    await expect(app.button("Highlight")).toBeInViewport({ ratio: 1 });
    await expectAccessible(page);
    await tap(app, "Undo", "Undo");
    await page.reload();
    await expect(app.described(/empty, coloured orange$/)).toHaveCount(4);
  });

  test("in a post, a finger selects once the tools are out", async ({ blog, script, page }) => {
    await blog(`<meta name="viewport" content="width=device-width">${script}
      <shudu-board puzzle="${EASY}"></shudu-board>`);
    const board = boardIn(page);
    await expect(board.element.getByRole("grid")).not.toHaveCSS("touch-action", "pinch-zoom");
    await tap(board, MORE);
    await expect(board.button("Colour")).toBeAttached();
    await stroke(page, board.cell(1, 6), board.cell(1, 8));
    await tap(board, "Colour", "teal");
    await page.reload();
    await expect(board.described(/coloured teal/)).toHaveCount(3);
  });
});
