// What the board promises on a phone, in the page and in a blog alike.
import { boardIn, expect, test } from "./support/blog.js";
import { SMALL_PHONE } from "./support/fixtures.js";
import { EASY, EASY_SOLUTION, HARD, MISTYPED } from "./support/puzzles.js";
import { EXAMPLES } from "./support/variants.js";

test.use({ viewport: SMALL_PHONE, hasTouch: true });

const HOMES = {
  "the page": async ({ app }, puzzle, mode) => {
    await app.open(`${puzzle}&mode=${mode}`);
    return app;
  },
  "a blog": async ({ blog, script, page }, puzzle, mode) => {
    await blog(`${script}<shudu-board puzzle="${puzzle}" mode="${mode}"></shudu-board>`);
    return boardIn(page);
  },
};

/** Runs in the page, and counts the places in which Hint and the pad have stood. */
async function pressHint({ shadowRoot: root }, presses) {
  const find = {
    hint: () =>
      [...root.querySelectorAll(".actions button")].find((each) => each.textContent === "Hint"),
    pad: () => root.querySelector(".pad:not([data-spread] ~ *)"),
  };
  const seen = { hint: new Set(), pad: new Set() };
  const said = () => root.querySelector("[role=status]").textContent;
  for (let press = 0; press < presses; press++) {
    const before = said();
    find.hint().click();
    do {
      await new Promise(requestAnimationFrame);
      for (const name in find) {
        const box = find[name]()?.getBoundingClientRect();
        if (box) seen[name].add(JSON.stringify(box));
      }
    } while (said() === before || said().includes("Thinking"));
  }
  return { hint: seen.hint.size, pad: seen.pad.size };
}

for (const [home, open] of Object.entries(HOMES)) {
  test(`play in ${home} has a wide grid, few buttons and no spoiler`, async ({
    app,
    blog,
    script,
    page,
  }) => {
    const board = await open({ app, blog, script, page }, HARD, "play");
    await board.expectUnique();
    await board.cell(1, 1).click();
    await expect(board.element).toContainText("Diabolical");
    expect((await board.element.getByRole("grid").boundingBox()).width).toBeGreaterThanOrEqual(360);
    expect(await page.getByRole("button").count()).toBeLessThanOrEqual(20);
    await expect(board.button("Hint")).toBeInViewport({ ratio: 1 });
    await expect(board.button("Solve").or(board.button("Clear"))).toHaveCount(0);
    await expect(board.status).toHaveText("");
    await board.press("How hard is it?");
    await expect(board.status).toContainText("Hardest step");
  });

  test(`Hint and the pad stay put through 60 presses in ${home}`, async ({
    app,
    blog,
    script,
    page,
  }) => {
    const board = await open({ app, blog, script, page }, HARD, "enter");
    await board.expectUnique();
    const places = await board.element.evaluate(pressHint, 60);
    expect(places).toEqual({ hint: 1, pad: 1 });
    expect(await board.line()).not.toBe(HARD);
  });
}

test("the first screen leads with the ways in, and typing starts at once", async ({ app }) => {
  await app.open();
  await expect(app.button("Photo")).toHaveClass("main");
  await expect(app.button("Solve").or(app.button("Mine"))).toHaveCount(0);
  for (const key of ["5", "3", "Skip"]) await app.press(key);
  await expect(app.status).toContainText("2 digits so far");
  await expect(app.status).not.toContainText("solutions");
  await expect(app.button("Solve")).not.toHaveClass("main");
  await expect(app.button("Mine")).toBeVisible();
});

test("each choice under a verdict is in view, or one tap away", async ({ app, page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await app.open(MISTYPED);
  const unfold = app.element.getByRole("button", { name: /^\d more$/ });
  await expect(unfold).toBeVisible();
  const all = await app.element.locator(".offers > button:not(.unfold)").allTextContents();
  for (const shown of await app.element.locator(".offers > button:visible").all())
    await expect(shown).toBeInViewport({ ratio: 1 });
  await unfold.click();
  const tray = app.element.getByRole("group", { name: "All the choices" }).getByRole("button");
  await expect(tray).toHaveText(all);
  for (const choice of await tray.all()) await expect(choice).toBeInViewport({ ratio: 1 });
});

for (const [width, height] of [
  [360, 640],
  [320, 568],
  [664, 340],
]) {
  test(`the main button is in view at ${width}×${height}`, async ({ app, page }) => {
    await page.setViewportSize({ width, height });
    for (const puzzle of [MISTYPED, "1".padEnd(256, ".")]) {
      await app.open(puzzle);
      await expect(app.cells).toHaveCount(puzzle.length);
      await expect(app.button("Solve")).toBeInViewport({ ratio: 1 });
      await expect(app.button("Menu")).toBeInViewport({ ratio: 1 });
    }
  });
}

test("More works by keyboard", async ({ app, page }) => {
  await app.open(`${EASY}&mode=play`);
  await app.button("More").press("Enter");
  await page.keyboard.press("Tab");
  await expect(app.button("Fill marks")).toBeFocused();
  await page.keyboard.press("Escape");
  await expect(app.button("Fill marks")).toHaveCount(0);
  await expect(app.cell(1, 1)).toBeFocused();
  await app.button("More").press("Enter");
  await app.button("Solve").press("Enter");
  await app.expectLine(EASY_SOLUTION);
});

test("only the wrong digit of a clash is red", async ({ app, page }) => {
  await app.open(`${EASY}&mode=play`);
  await app.expectUnique();
  const red = app.described(/breaks a rule/);
  // A 5 beside the given 5, and then a wrong 6 beside a right one.
  await app.cell(1, 3).click();
  await page.keyboard.press("5");
  await expect(red).toHaveAccessibleName(/column 3, your 5/);
  await page.keyboard.press("Delete");
  for (const column of [4, 7]) {
    await app.cell(1, column).click();
    await page.keyboard.press("6");
  }
  await expect(red).toHaveAccessibleName(/column 7, your 6/);
});

test("colours and corner marks stay during a hint", async ({ app, page }) => {
  await app.open(`${EASY}&mode=play`);
  await app.cell(9, 1).click();
  await page.keyboard.type("x3v2");
  for (const name of ["Hint", "Show why"]) {
    await app.press(name);
    await expect(app.element.locator(".onward")).toBeVisible();
    await expect(app.cell(9, 1)).toHaveAccessibleName(/corner marks 3, coloured orange/);
  }
});

test("a zoomed grid follows a hint, and keeps its numbers", async ({ app, page }) => {
  await app.open(`${EASY_SOLUTION.slice(0, 79)}..&mode=play`);
  const place = await app.button("Hint").boundingBox();
  await app.press("Zoom in");
  await expect(app.cell(9, 8)).not.toBeInViewport();
  expect(await app.button("Hint").boundingBox()).toEqual(place);
  for (const name of ["Hint", "Show why"]) await app.press(name);
  await expect(app.element.locator(".target")).toBeInViewport({ ratio: 1 });
  await expect(page.locator(".labels.rows span").last()).toBeInViewport({ ratio: 0.9 });
  await expect(page.locator(".labels.columns span").last()).toBeInViewport({ ratio: 0.9 });
});

test("a killer's pencil marks are large enough to read", async ({ app }) => {
  await app.open();
  await app.drop("killer.json", JSON.stringify(EXAMPLES.killer));
  await app.expectUnique();
  for (const name of ["Play", "Fill marks"]) await app.press(name);
  const mark = app.element.locator(".marks i").first();
  const size = await mark.evaluate((element) => getComputedStyle(element).fontSize);
  expect(Number.parseFloat(size)).toBeGreaterThanOrEqual(10);
});

test("a printed post has a black grid, a diagram's highlights, and nothing to press", async ({
  blog,
  script,
  page,
}) => {
  await blog(`${script}<shudu-board theme="dark" puzzle="${EASY}" style="--shudu-text:#eee"></shudu-board>
    <shudu-board theme="dark" view="diagram" step="hidden-single" puzzle="${EASY}"></shudu-board>`);
  const [board, diagram] = [boardIn(page), boardIn(page, 1)];
  await expect(board.button("Hint")).toBeVisible();
  const lit = diagram.element.locator(".target");
  await expect(lit).toBeVisible();
  await page.emulateMedia({ media: "print" });
  await expect(board.cell(1, 1)).toHaveCSS("color", "rgb(0, 0, 0)");
  await expect(lit).toHaveCSS("print-color-adjust", "exact");
  await expect(diagram.status).toBeVisible();
  await expect(page.getByRole("button")).toHaveCount(0);
});
