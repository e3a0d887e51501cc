// Loading in parts: what comes first, what waits, and what happens when a part does not come.
import { boardIn, changed, enter, expect, setPuzzle, test } from "./support/blog.js";
import { EASY, EASY_SOLUTION, EMPTY, LATIN, LATIN_SOLUTION, MISTYPED } from "./support/puzzles.js";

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

test("the page's verdict on a classic puzzle needs only the first wasm", async ({ app, page }) => {
  await page.route(/parts\/(?!wasm-first)/, (route) => route.abort());
  await app.open(EASY);
  await expect(app.status).toContainText("one solution");
});

test("a daily that is taken up again names its level before any later part", async ({
  app,
  page,
}) => {
  await app.open();
  await app.menu("Play a puzzle", "Hard");
  await app.dialog.getByRole("button", { name: "Today’s puzzle" }).click();
  await app.expectPlaying();
  await page.route(/parts\/(?!wasm-first)/, (route) => route.abort());
  await page.reload();
  await expect(app.element.locator(".level")).toHaveText("Hard");
});

test("classic boards fetch nothing past their verdicts until one is touched", async ({
  page,
  blog,
  script,
}) => {
  const asked = watchParts(page);
  await blog(script + BOARD.repeat(9) + BOARD.replace(EASY, MISTYPED));
  await expect(boardIn(page, 9).status).toContainText("No solution");
  // Longer than a rating or a diagnosis waits before it starts.
  await page.waitForTimeout(500);
  expect(asked).toEqual(["wasm-first"]);
  await boardIn(page).cell(1, 3).click();
  await expect(boardIn(page, 8).element).toContainText("Easy");
  expect(asked.filter((name) => name === "wasm-rest")).toHaveLength(1);
});

test("a cached script whose parts are gone fetches its successor, and keeps the work", async ({
  page,
  blog,
  script,
}) => {
  // An older build: only its first wasm is still on the host.
  await page.route(/shudu-board\.js$/, async (route) => {
    const today = await (await route.fetch()).text();
    const [, version] = today.match(/version:"(\w{10})",files/);
    const body = today.replaceAll(version, "older").replace(/"parts\/(?!wasm-first)/g, '"gone/');
    await route.fulfill({ contentType: "text/javascript", body });
  });
  const release = await holdBack(page, /gone\//);
  await blog(`${script}<style>shudu-board::part(given) { color: #010203 }</style>${BOARD}`);
  const board = boardIn(page);
  await enter(board, 1, 3, 4);
  release();
  await expect(board.element).toContainText("Easy");
  await board.expectLine(changed(EASY, { 2: 4 }));
  await expect(board.cell(1, 1)).toHaveCSS("color", "rgb(1, 2, 3)");
  await page.evaluate(() => addEventListener("shudu-change", () => document.body.append("Heard")));
  await enter(board, 1, 4, 6);
  await expect(page.locator("body")).toContainText("Heard");
  await setPuzzle(board, `#p=${LATIN}&rules=latin`);
  await board.expectLine(LATIN);
  await page.evaluate((tag) => document.body.insertAdjacentHTML("beforeend", tag), LATIN_BOARD);
  await boardIn(page, 1).expectLine(LATIN);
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
    await boardIn(page).expectUnique();
    expect(await top()).toBe(before);
  });
}

test("a dialog that fails to load says so, and opens on another try", async ({ app, page }) => {
  await app.open(EASY);
  await page.route(/parts\/page-share/, (route) => route.abort());
  await app.menu("Share and print");
  await expect(page.getByRole("alert")).toContainText("did not load");
  await page.unrouteAll();
  await page.getByRole("button", { name: "Try again" }).click();
  await expect(app.dialog).toContainText("A link to the puzzle");
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("a slow dialog moves nothing while it loads, and Escape gives up on it", async ({
  app,
  page,
}) => {
  await app.open(EASY);
  const place = await app.cell(1, 1).boundingBox();
  const release = await holdBack(page, /parts\/page-share/);
  await page.getByRole("button", { name: "Menu", exact: true }).click();
  await app.dialog.getByRole("button", { name: "Share and print" }).click();
  await expect(page.getByRole("alert")).toContainText("Loading");
  expect(await app.cell(1, 1).boundingBox()).toEqual(place);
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
  await page.route(/wasm-rest/, (route) => route.abort());
  await app.open(`${LATIN}&rules=latin`);
  await expect(page.getByRole("alert")).toContainText("did not load");
  await page.unrouteAll();
  await page.getByRole("button", { name: "Try again" }).click();
  await app.expectLine(LATIN);
  await app.press("Solve");
  await app.expectLine(LATIN_SOLUTION);

  // The save of it is not taken for a damaged one.
  await page.route(/wasm-rest/, (route) => route.abort());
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
    await board.expectUnique();
  }
});

test("a slow puzzle gives way to one that was set after it", async ({ blog, page, script }) => {
  await blog(script + BOARD);
  const board = boardIn(page);
  const release = await holdBack(page, /wasm-rest/);
  await setPuzzle(board, `#p=${LATIN}&rules=latin`);
  await setPuzzle(board, EASY_SOLUTION);
  await board.expectLine(EASY_SOLUTION);
  const arrived = page.waitForResponse(/wasm-rest/);
  release();
  await arrived;
  await board.expectUnique();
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
