import { violations } from "./support/axe.js";
import { boardIn, changed, enter, expect, test } from "./support/blog.js";
import { App } from "./support/fixtures.js";
import { EASY, EASY_SOLUTION, LATIN, LATIN_SOLUTION } from "./support/puzzles.js";

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

const button = (app, name) => app.dialog.getByRole("button", { name, exact: true });

async function copy(app, name) {
  const read = () => app.page.evaluate(() => navigator.clipboard.readText());
  await app.page.evaluate(() => navigator.clipboard.writeText(""));
  await button(app, name).click();
  await expect.poll(read).not.toBe("");
  return read();
}

test("one link carries the puzzle, another the progress, and neither the solution", async ({
  app,
  browser,
}) => {
  await app.open(`${EASY}&mode=play`);
  await enter(app, 1, 3, 4);
  await app.press("Solve");
  await app.expectLine(EASY_SOLUTION);
  await app.menu("Share and print");
  const links = [await copy(app, "Copy link")];
  await app.dialog.getByLabel("Include my digits").check();
  links.push(await copy(app, "Copy link"));
  const friend = new App(await browser.newPage());
  await friend.page.goto(links[0]);
  await friend.expectLine(EASY);
  await friend.page.goto(links[1]);
  await friend.expectLine(changed(EASY, { 2: 4 }));
  await friend.page.close();
});

test("whoever gets a puzzle with a rule that was not understood is warned too", async ({
  app,
  blog,
  browser,
}) => {
  const rules = "Digits <b>rise</b> along the line.";
  await app.open();
  await app.paste(JSON.stringify({ puzzle: `.${EASY.slice(1, 40)}`.padEnd(81, "."), rules }));
  await expect(app.status).toContainText("A rule may be missing");
  await app.menu("Share and print");
  const link = await copy(app, "Copy link");
  await app.choose("Blog");
  const snippet = await copy(app, "Copy HTML");
  const friend = new App(await browser.newPage());
  await friend.page.goto(link);
  await blog(snippet);
  for (const board of [friend, boardIn(app.page)]) {
    await expect(board.status).toContainText("A rule may be missing");
    await expect(board.element).toContainText(rules);
  }
  await friend.page.close();
});

test("opening a link keeps saved work, and a broken one loads nothing", async ({ app }) => {
  await app.open(`${EASY}&mode=play`);
  await enter(app, 1, 3, 4);
  await app.open(`${EASY}&entries=${"001".padEnd(81, "0")}`);
  await app.expectLine(changed(EASY, { 2: 1 }));
  await app.open(LATIN.slice(0, 70));
  await expect(app.status).toContainText("link is broken");
  await app.expectLine(changed(EASY, { 2: 1 }));
  await app.menu("Saved");
  await app.dialog
    .getByRole("button", { name: /1 of 51 filled in/ })
    .last()
    .click();
  await app.expectLine(changed(EASY, { 2: 4 }));
});

test("each of the three snippets works when pasted into a blog", async ({ app, blog, page }) => {
  await app.open(`${LATIN}&rules=latin`);
  await app.menu("Share and print", "Blog");
  const snippets = [];
  for (const kind of ["A widget", "An iframe", "A plain link"]) {
    await app.dialog.getByLabel("Put it in as").selectOption(kind);
    snippets.push(await copy(app, "Copy HTML"));
  }
  for (const [index, scope] of [page, page.frameLocator("iframe"), page].entries()) {
    await blog(snippets[index]);
    if (index === 2) await page.getByRole("link").click();
    await boardIn(scope).press("Solve");
    await boardIn(scope).expectLine(LATIN_SOLUTION);
  }
});

test("the preview and the snippet follow the choices, cages included", async ({
  app,
  blog,
  page,
}) => {
  await app.open(`${EASY}&cages=8r1c1r1c2-end`);
  await app.menu("Share and print", "Blog");
  await expect(button(app, "Hint")).toBeVisible();
  await app.dialog.getByLabel("Hide Hint").check();
  await expect(button(app, "Hint")).toHaveCount(0);
  await app.dialog.getByRole("gridcell").nth(2).click();
  await page.keyboard.press("4");
  expect(await page.evaluate(() => Object.keys(localStorage).join())).not.toContain("shudu:board:");

  await blog(await copy(app, "Copy HTML"));
  await boardIn(page).expectLine(EASY);
  await expect(boardIn(page).described(/adding up to 8/)).toHaveCount(2);
  await expect(boardIn(page).button("Hint")).toHaveCount(0);
});

test("the embedded board passes axe", async ({ page, site }) => {
  await page.goto(`${site.url}embed.html#p=${EASY}&theme=dark`);
  await boardIn(page).expectLine(EASY);
  expect(await violations(page)).toEqual([]);
});
