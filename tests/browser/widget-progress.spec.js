// What the element keeps in its host's storage.
import { boardIn, changed, enter, expect, test } from "./support/blog.js";
import { EASY, EASY_SOLUTION, EMPTY } from "./support/puzzles.js";

const BOARD = `<shudu-board puzzle="${EASY}"></shudu-board>`;
/** Readers' saves are under this key, so no release may change it. */
const KEY = `shudu:board:${EASY}`;

const stored = (page, key = KEY) => page.evaluate((name) => localStorage.getItem(name), key);
const store = (page, text) => page.evaluate((pair) => localStorage.setItem(...pair), [KEY, text]);

test("progress and its time come back for the same puzzle, however it is written", async ({
  blog,
  script,
  page,
}) => {
  await blog(script + BOARD);
  await enter(boardIn(page), 1, 3, 4);
  const save = JSON.parse(await stored(page));
  await blog("");
  await store(page, JSON.stringify({ ...save, seconds: 7200 }));
  await blog(script + BOARD.replaceAll(".", "0") + BOARD.replace(">", ' rules="diagonal">'));
  await boardIn(page).expectLine(changed(EASY, { 2: 4 }));
  await boardIn(page, 1).expectLine(EASY);
  await expect(boardIn(page).element.getByText(/^2:0\d:\d\d$/)).toBeVisible();
});

test("the solution does not come back, and the reader's digits do", async ({
  blog,
  script,
  page,
}) => {
  await blog(script + BOARD);
  const board = boardIn(page);
  await enter(board, 1, 3, 1);
  await board.press("Solve");
  await board.expectLine(EASY_SOLUTION);
  await enter(board, 1, 4, 2);
  await page.reload();
  await board.expectLine(changed(EASY, { 2: 1, 3: 2 }));
});

test("two boards and two tabs with one puzzle lose nothing", async ({
  blog,
  script,
  page,
  context,
}) => {
  const address = await blog(script + BOARD + BOARD);
  const tab = await context.newPage();
  await tab.goto(address);
  await boardIn(tab).expectLine(EASY);
  await enter(boardIn(page), 1, 3, 4);
  await enter(boardIn(page, 1), 1, 4, 6);
  await enter(boardIn(tab), 1, 6, 8);
  await enter(boardIn(page), 1, 7, 9);
  await tab.close();
  await page.reload();
  await boardIn(page, 1).expectLine(changed(EASY, { 2: 4, 3: 6, 5: 8, 6: 9 }));
});

test("a digit comes back when a tab that had not yet seen it saves over it", async ({
  blog,
  script,
  page,
  context,
}) => {
  const plainPost = await blog("");
  await blog(script + BOARD);
  await enter(boardIn(page), 1, 3, 4);
  const stale = await stored(page);
  await enter(boardIn(page), 1, 4, 6);
  const tab = await context.newPage();
  await tab.goto(plainPost);
  await expect.poll(async () => JSON.parse(await stored(tab)).entries[3]).toBe("6");
  await store(tab, stale);
  await expect
    .poll(async () => JSON.parse(await stored(tab)))
    .toMatchObject({ entries: changed(EMPTY, { 2: 4, 3: 6 }) });
});

test("each empty board, and each tab, keeps the puzzle typed into it", async ({
  blog,
  script,
  page,
  context,
}) => {
  const address = await blog(script + "<shudu-board></shudu-board>".repeat(2));
  await boardIn(page).type("1");
  await boardIn(page, 1).type("2");
  const tab = await context.newPage();
  await tab.goto(address);
  await boardIn(tab).expectLine(changed(EMPTY, { 0: 1 }));
  await boardIn(tab).type("3");
  await Promise.all([page.reload(), tab.reload()]);
  await boardIn(page).expectLine(changed(EMPTY, { 0: 1 }));
  await boardIn(page, 1).expectLine(changed(EMPTY, { 0: 2 }));
  await boardIn(tab).expectLine(changed(EMPTY, { 0: 3 }));
});

for (const [text, reason] of [
  ['{"version":1,"docu', "damaged"],
  ['{"version":2}', "later Shudu"],
]) {
  test(`a save that cannot be read is named and left alone: ${reason}`, async ({
    blog,
    script,
    page,
  }) => {
    await blog("");
    await store(page, text);
    await blog(script + BOARD);
    await expect(boardIn(page).status).toContainText(reason);
    await enter(boardIn(page), 1, 3, 4);
    await page.reload();
    await boardIn(page).expectLine(changed(EASY, { 2: 4 }));
    expect(await stored(page)).toBe(text);
  });
}
