// Loading in parts: what comes first, what waits, and what happens when a part does not come.
import { boardIn, changed, enter, expect, setPuzzle, test } from "./support/blog.js";
import { EASY, EASY_SOLUTION, EMPTY, LATIN, LATIN_SOLUTION } from "./support/puzzles.js";

const BOARD = `<shudu-board puzzle="${EASY}"></shudu-board>`;
const LATIN_BOARD = `<shudu-board puzzle="${LATIN}" rules="latin"></shudu-board>`;

/** Holds back the parts whose names match, until the function that it returns is called. */
async function holdBack(page, names) {
  let release;
  const released = new Promise((resolve) => {
    release = resolve;
  });
  await page.route(names, (route) => released.then(() => route.continue()));
  return release;
}

/** The names of the parts that the page asks for from now on. */
function watchParts(page) {
  const names = [];
  page.on("request", (request) =>
    names.push(...(request.url().match(/(?<=parts\/).*(?=-)/) ?? [])),
  );
  return names;
}

test("the page takes digits before any wasm, and keeps them", async ({ app, page }) => {
  const release = await holdBack(page, /parts\//);
  await page.goto(app.url, { waitUntil: "commit" });
  await app.type("55");
  await app.expectLine(changed(EMPTY, { 0: 5, 1: 5 }));
  release();
  await expect(app.described(/breaks a rule/)).toHaveCount(2);
  await app.press("Undo");
  await page.reload();
  await app.expectLine(changed(EMPTY, { 0: 5 }));
});

test("a puzzle that is finished before the wasm arrives counts as won", async ({
  blog,
  page,
  site,
}) => {
  await blog("<p>A post</p>");
  const release = await holdBack(page, /parts\//);
  await page.addScriptTag({ url: `${site.url}shudu-board.js` });
  await page.evaluate(
    (puzzle) => {
      document.body.innerHTML = `<shudu-board puzzle="${puzzle}"></shudu-board>`;
      addEventListener("shudu-finish", () => document.body.append("Finished"));
    },
    changed(EASY_SOLUTION, { 2: 0 }),
  );
  await enter(boardIn(page), 1, 3, 4);
  await boardIn(page).expectLine(EASY_SOLUTION);
  release();
  await expect(page.locator("body")).toContainText("Finished");
});

test("a classic verdict needs only the parts that the build weighs", async ({
  app,
  page,
  blog,
  script,
}) => {
  const asked = watchParts(page);
  await page.route(/parts\/(?!\w+-verdict)/, (route) => route.abort());
  await app.open(EASY);
  await expect(app.status).toContainText("one solution");
  expect(asked.slice(0, 2)).toEqual(["wasm-verdict", "worker-verdict"]);
  await page.unrouteAll();
  asked.length = 0;
  await blog(script + BOARD.repeat(10));
  await expect(boardIn(page, 9).status).toContainText("Easy");
  expect(asked[0]).toBe("wasm-verdict");
  expect(asked.sort()).toEqual(["en-later", "wasm-hints", "wasm-verdict"]);
});

for (const [name, board] of [
  ["a classic puzzle", BOARD],
  ["a puzzle that needs the reader", BOARD.replace(EASY, EASY.match(/.{9}/g).join("\n"))],
  ["a puzzle in Chinese", BOARD.replace(">", ' lang="zh">')],
]) {
  test(`the text below ${name} stays put as the parts arrive`, async ({ blog, page, script }) => {
    await page.setViewportSize({ width: 390, height: 664 });
    const release = await holdBack(page, /parts\//);
    const loaded = blog(`${script}${board}<p id="below">More text</p>`);
    const top = async () => (await page.locator("#below").boundingBox()).y;
    const before = await top();
    expect(before).toBeGreaterThan(500);
    release();
    await loaded;
    await expect(boardIn(page).status).toContainText(/(Easy|Medium|Hard|Diabolical|简单)/);
    expect(await top()).toBe(before);
  });
}

test("a dialog that fails to load says so, and opens on another try", async ({ app, page }) => {
  await app.open(EASY);
  await page.route(/parts\/page-share/, (route) => route.abort());
  await app.menu("Share and embed");
  await expect(page.getByRole("alert")).toContainText("did not load");
  await page.unrouteAll();
  await page.getByRole("button", { name: "Try again" }).click();
  await expect(app.dialog).toContainText("A link to the puzzle");
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("Escape gives up on a dialog that is still loading", async ({ app, page }) => {
  await app.open(EASY);
  const release = await holdBack(page, /parts\/page-share/);
  await page.getByRole("button", { name: "Menu", exact: true }).click();
  await app.dialog.getByRole("button", { name: "Share and embed" }).click();
  await expect(page.getByRole("alert")).toContainText("Loading");
  await page.keyboard.press("Escape");
  await expect(page.getByRole("alert")).toHaveCount(0);
  const arrival = page.waitForEvent("requestfinished", (request) =>
    /page-share/.test(request.url()),
  );
  release();
  await arrival;
  await app.press("Solve");
  await app.expectLine(EASY_SOLUTION);
  await expect(app.dialog).toBeHidden();
});

test("a link whose rules fail to load is opened on another try", async ({ app, page }) => {
  await page.route(/wasm-variants/, (route) => route.abort());
  await app.open(`${LATIN}&rules=latin`);
  await expect(page.getByRole("alert")).toContainText("did not load");
  await page.unrouteAll();
  await page.getByRole("button", { name: "Try again" }).click();
  await app.expectLine(LATIN);
  await app.press("Solve");
  await app.expectLine(LATIN_SOLUTION);

  // The save of it is not taken for a damaged one.
  await page.route(/wasm-reader/, (route) => route.abort());
  await page.reload();
  await expect(page.getByRole("alert")).toContainText("did not load");
  await page.unrouteAll();
  await app.press("Try again");
  await app.expectLine(LATIN_SOLUTION);
});

test("a board whose parts fail says so, and recovers", async ({ blog, page, script }) => {
  await page.route(/parts\//, (route) => route.abort());
  await blog(script + BOARD + LATIN_BOARD);
  const [classic, latin] = [boardIn(page), boardIn(page, 1)];
  await expect(classic.status).toContainText("did not load");
  await expect(latin.element.getByRole("alert")).toContainText("did not load");
  await page.unrouteAll();
  for (const board of [classic, latin]) {
    await board.press("Try again");
    await expect(board.status).toContainText("one solution");
  }
});

test("a slow puzzle gives way to one that was set after it", async ({ blog, page, script }) => {
  await blog(script + BOARD);
  const board = boardIn(page);
  const release = await holdBack(page, /wasm-reader/);
  await setPuzzle(board, `#p=${LATIN}&rules=latin`);
  await setPuzzle(board, EASY_SOLUTION);
  await board.expectLine(EASY_SOLUTION);
  const arrived = page.waitForResponse(/wasm-variants/);
  release();
  await arrived;
  await expect(board.status).toContainText("already full");
  await board.expectLine(EASY_SOLUTION);
});

test("parts carry the script's nonce", async ({ blog, page, script }) => {
  const policy = "default-src 'none'; img-src data:; worker-src blob:";
  await blog(script.replace(" ", ' nonce="abc123" ') + LATIN_BOARD, {
    "content-security-policy": `${policy}; script-src 'nonce-abc123' 'wasm-unsafe-eval'`,
  });
  await boardIn(page).press("Solve");
  await boardIn(page).expectLine(LATIN_SOLUTION);
});

test("both widgets can be on one page, in either order", async ({ blog, page, script }) => {
  const single = script.replace("board.js", "widget.js");
  const asked = watchParts(page);
  for (const scripts of [single + script, script + single]) {
    await blog(scripts + LATIN_BOARD);
    await boardIn(page).press("Solve");
    await boardIn(page).expectLine(LATIN_SOLUTION);
    // The first script defines the element, and the single file makes no request.
    expect(asked.length > 0).toBe(scripts.startsWith(script));
  }
});
