// A title and an author travel with a puzzle, and are only ever text.
import { boardIn, changed, enter, expect, setPuzzle, test } from "./support/blog.js";
import { EASY } from "./support/puzzles.js";
import { dialogButton, documentOf, downloadBy } from "./support/variants.js";

const TITLE = `<img src=x onerror="alert(1)"> & 'A' #1 数独`;
const AUTHOR = "</title><b>Me</b>";
const HEADING = `${TITLE} · by ${AUTHOR}`;
const NAMED = { version: 1, size: 9, givens: EASY, title: TITLE, author: AUTHOR };

test("names that are typed in reach links, embeds, saves, print and pictures", async ({
  app,
  blog,
  page,
}) => {
  await app.open(`${EASY}&mode=play`);
  await enter(app, 1, 3, 4);
  await app.menu("Share and print", "Title and author");
  await app.dialog.getByLabel("Title").fill(TITLE);
  await app.dialog.getByLabel("Author").fill(AUTHOR);
  await page.keyboard.press("Tab");
  const link = await app.dialog.getByLabel("A link to the puzzle").inputValue();
  await app.choose("Blog");
  const snippet = await app.dialog.getByLabel("HTML to paste").inputValue();

  await page.reload();
  await expect(page.locator("hgroup bdi")).toHaveText([TITLE, `by ${AUTHOR}`]);
  await expect(page).toHaveTitle(`${HEADING} · Shudu`);
  await app.expectLine(changed(EASY, { 2: 4 }));
  expect(await documentOf(app)).toEqual(NAMED);
  await app.menu("Saved");
  await expect(app.dialog.locator(".item")).toHaveText([new RegExp(`by ${AUTHOR}`)]);
  await dialogButton(app, "Close").click();
  await app.menu("Share and print", "Picture");
  const { bytes } = await downloadBy(app, "Save the puzzle as SVG");
  expect(`${bytes}`).toContain("by &lt;/title&gt;&lt;b&gt;Me");
  await page.pdf();
  await expect(page.locator(".paper figcaption")).toHaveText(`${HEADING} · 9×9 Classic`);
  await expect(page.locator("img")).toHaveCount(0);

  await page.evaluate(() => localStorage.clear());
  await blog(snippet);
  await expect(page.locator(".heading")).toHaveText(`${TITLE} by ${AUTHOR}`);
  await expect(page.locator("img")).toHaveCount(0);
  await page.goto(link);
  await expect(page.locator("hgroup bdi")).toHaveText([TITLE, `by ${AUTHOR}`]);
});

test("a title changes no save: the page and the widget take up the same work", async ({
  app,
  blog,
  script,
  page,
}) => {
  await app.open(`${EASY}&mode=play`);
  await enter(app, 1, 3, 4);
  await app.open(`${EASY}&title=Monday`);
  await expect(page.locator("hgroup p")).toHaveText("Monday");
  await app.expectLine(changed(EASY, { 2: 4 }));

  await blog(`${script}<shudu-board puzzle="#p=${EASY}&title=First"></shudu-board>`);
  const board = boardIn(page);
  await enter(board, 1, 3, 4);
  await setPuzzle(board, NAMED);
  await expect(page.locator(".heading")).toContainText(TITLE);
  await enter(board, 1, 4, 6);
  await board.expectLine(changed(EASY, { 2: 4, 3: 6 }));
  expect(await page.evaluate(() => Object.keys(localStorage))).toEqual([`shudu:board:${EASY}`]);
});
