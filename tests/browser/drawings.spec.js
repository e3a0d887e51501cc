// How the rules' drawings load, and overlapping grids.

import { boardIn, expect, test } from "./support/blog.js";
import { LAYOUTS } from "./support/layouts.js";
import { EASY } from "./support/puzzles.js";
import { dialogButton, expectAccessible, openDocument, rulesButton } from "./support/variants.js";

const KILLER = `${"0".repeat(16)}&cages=3r1c1r1c2-end`;
const SAMURAI = { version: 1, size: 9, grids: LAYOUTS.samurai, givens: ".".repeat(369) };

const post = (site, puzzle) =>
  `<script src="${site.url}shudu-board.js"></script><shudu-board puzzle="${puzzle}"></shudu-board>`;

/** Calls `handle` for the script that holds the variants' drawings, whatever it is named. */
const onDrawings = (page, handle) =>
  page.route(/\.js$/, async (route) => {
    const response = await route.fetch();
    const isDrawings = /"overlapping", ?"note"/.test(await response.text());
    return isDrawings ? handle(route, response) : route.fulfill({ response });
  });

test("only a variant loads the variants' drawings, and lists its rules", async ({
  blog,
  page,
  site,
}) => {
  const app = boardIn(page);
  let loads = 0;
  await onDrawings(page, (route, response) => ++loads && route.fulfill({ response }));
  await blog(post(site, EASY));
  await app.expectUnique();
  await app.press("Hint");
  await expect(app.status).toContainText(/look/i);
  await expect(app.element.getByRole("list", { name: "The rules" })).toHaveCount(0);
  expect(loads).toBe(0);
  await blog(post(site, `#p=${KILLER}`));
  await expect(
    app.element.getByRole("list", { name: "The rules" }).getByRole("listitem"),
  ).toHaveText([/row, column and box/, /dashed cage/]);
  expect(loads).toBe(1);
});

test("drawings that fail to load are said to be missing, and can be tried again", async ({
  blog,
  page,
  site,
}) => {
  const app = boardIn(page);
  let isDown = true;
  await onDrawings(page, (route, response) =>
    isDown ? route.abort() : route.fulfill({ response }),
  );
  await blog(post(site, `#p=${KILLER}`));
  const alert = app.element.getByRole("alert").filter({ hasText: "clues did not load" });
  await expect(alert).toBeVisible();
  isDown = false;
  await alert.getByRole("button").click();
  await expect(app.described(/cage of 2 adding up to 3/)).toHaveCount(2);
});

test("keys pass over the holes of a samurai, and Clear keeps its outline", async ({
  app,
  page,
}) => {
  await app.open();
  await app.menu("Size and rules");
  await dialogButton(app, "Samurai").click();
  await dialogButton(app, "Close").click();
  await expect(rulesButton(app)).toHaveText("9×9 Samurai");
  await app.type("1234567891");
  await expect(app.described(/^Row 2, column 1,/i)).toHaveText("1");
  await app.cell(1, 9).click();
  await page.keyboard.press("ArrowRight");
  await expect(app.described(/^Row 1, column 13,/i)).toBeFocused();
  await page.keyboard.press("PageDown");
  await page.keyboard.press("Home");
  for (let row = 1; row <= 9; row++) await page.keyboard.press("ArrowUp");
  await expect(app.described(/^Row 9, column 1,/i)).toBeFocused();
  await expectAccessible(page);
  await app.press("Clear");
  await app.press("Clear");
  await app.expectLine(SAMURAI.givens);
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 664 }, hasTouch: true, isMobile: true });

  test("a tap on a samurai zooms to that grid, whole and at finger size", async ({ app }) => {
    await openDocument(app, SAMURAI);
    const cell = (row, column) => app.described(new RegExp(`^Row ${row}, column ${column},`, "i"));
    await cell(20, 20).tap();
    for (const at of [13, 21]) await expect(cell(at, at)).toBeInViewport({ ratio: 0.95 });
    expect((await cell(20, 20).boundingBox()).width).toBeGreaterThan(32);
    await app.button("7").tap();
    await expect(cell(20, 20)).toHaveText("7");
    await app.button("Zoom in").tap();
    await cell(2, 2).tap();
    for (const at of [1, 9]) await expect(cell(at, at)).toBeInViewport({ ratio: 0.95 });
  });
});
