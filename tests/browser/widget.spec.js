// The element in other people's pages.
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { boardIn, changed, enter, expect, setPuzzle, test } from "./support/blog.js";
import { EASY, EASY_SOLUTION, LATIN, LATIN_SOLUTION } from "./support/puzzles.js";
import { DIST } from "./support/server.js";

const BOARD = `<shudu-board puzzle="${EASY}"></shudu-board>`;
const HOSTILE = `<style>
  html { font-size: 5px; direction: rtl }
  * { font: italic 40px/3 cursive !important; color: lime !important; letter-spacing: 1em !important;
      text-transform: uppercase; white-space: pre; text-indent: 3em; --paper: red; --gutter: 90px }
  *::before, *::after { content: "junk"; display: block }
  div, p, button, svg, span { display: none !important }
</style>`;

test.use({ serviceWorkers: "allow" });

async function expectToSolve(board, solution = EASY_SOLUTION) {
  await board.press("Solve");
  await board.expectLine(solution);
}

test("ten boards under hostile CSS look as one does alone, and share a module and a worker", async ({
  blog,
  script,
  page,
}) => {
  const sized = BOARD.replace(">", ' style="width:280px;position:absolute;left:0;top:0">');
  const picture = async () => {
    await boardIn(page).expectUnique();
    return boardIn(page).element.screenshot({ animations: "disabled" });
  };
  await blog(script + sized);
  const alone = await picture();

  await page.addInitScript(() => {
    const { compile } = WebAssembly;
    window.compiled = 0;
    WebAssembly.compile = (bytes) => ++window.compiled && compile(bytes);
  });
  const others = `<section style="margin-top:900px">${BOARD.repeat(9)}</section>`;
  await blog(HOSTILE + script + sized + others + script);
  expect((await picture()).equals(alone)).toBe(true);
  for (const index of [7, 8]) {
    await boardIn(page, index).press("Hint");
    await expect(boardIn(page, index).button("Show why")).toBeVisible();
  }
  await expectToSolve(boardIn(page, 9));
  await boardIn(page, 8).expectLine(EASY);
  // One module gives verdicts, and one everything else.
  expect(await page.evaluate(() => window.compiled)).toBe(2);
  await expect.poll(() => page.workers()).toHaveLength(1);
});

test("the script alone starts nothing, and a board leaves the host as it was", async ({
  blog,
  page,
  site,
  widget,
}) => {
  const address = await blog("<input>");
  const state = () =>
    page.evaluate(async () => ({
      globals: [window, Symbol, Object.prototype].flatMap(Object.getOwnPropertyNames),
      history: history.length,
      sheets: document.styleSheets.length + document.adoptedStyleSheets.length,
      workers: (await navigator.serviceWorker.getRegistrations()).length,
      focus: document.activeElement.localName,
    }));
  await page.locator("input").focus();
  const before = await state();
  await page.addScriptTag({ url: site.url + widget });
  expect(page.workers()).toHaveLength(0);
  await page.evaluate((tag) => document.body.insertAdjacentHTML("beforeend", tag), BOARD);
  await boardIn(page).expectUnique();
  await page.keyboard.type("44");
  await expect(page.locator("input")).toHaveValue("44");
  await boardIn(page).expectLine(EASY);
  const after = await state();
  const added = after.globals.filter((name) => !before.globals.includes(name));
  expect(added.sort()).toEqual(["litHtmlVersions", "shuduParts"]);
  expect({ ...after, globals: [] }).toEqual({ ...before, globals: [] });
  expect(page.url()).toBe(address);
});

test("it fills flex and grid containers, and never widens them", async ({ blog, script, page }) => {
  const layouts = [
    "display:flex",
    "display:flex;flex-direction:column;align-items:center",
    "display:grid;grid-template-columns:1fr",
    "display:grid;place-items:center",
  ];
  const inside = [BOARD, `<article>${BOARD}</article>`];
  const boxes = layouts.flatMap((style) =>
    inside.map((each) => `<div style="width:280px;${style}">${each}</div>`),
  );
  await blog(script + boxes.join(""));
  for (const index of boxes.keys()) {
    const { element, cells } = boardIn(page, index);
    await expect(cells.first()).toBeVisible();
    expect((await element.boundingBox()).width, boxes[index]).toBe(280);
    expect(await element.evaluate((board) => board.scrollWidth)).toBe(280);
  }
});

test("Chinese survives a host that is not UTF-8", async ({ blog, script, page }) => {
  await blog(`<body lang="zh-CN">${script}${BOARD}`, { "content-type": "text/html; charset=gbk" });
  await expect(boardIn(page).button("提示")).toBeVisible();
});

test("it works in a sandboxed frame, where storage throws", async ({ blog, script, page }) => {
  const inner = (script + BOARD).replaceAll('"', "&quot;");
  await blog(
    `<iframe sandbox="allow-scripts" width="400" height="780" srcdoc="${inner}"></iframe>`,
  );
  const board = boardIn(page.frameLocator("iframe"));
  await enter(board, 1, 3, 4);
  await board.expectLine(changed(EASY, { 2: 4 }));
  await expect(board.element.getByRole("alert")).toContainText("progress");
  await expectToSolve(board);
});

test("it works from a file", async ({ page, widget }, info) => {
  const file = info.outputPath("post.html");
  await writeFile(file, `<script src="${pathToFileURL(join(DIST, widget))}"></script>${BOARD}`);
  await page.goto(pathToFileURL(file).href);
  await expectToSolve(boardIn(page));
  await boardIn(page).press("Undo");
  await boardIn(page).press("Hint");
  await expect.poll(() => page.workers()).toHaveLength(1);
});

test("attributes can change, and the board can be moved", async ({ blog, script, page }) => {
  await blog(script + BOARD);
  const board = boardIn(page);
  const set = (name, value) =>
    board.element.evaluate((element, pair) => element.setAttribute(...pair), [name, value]);
  await enter(board, 1, 3, 4);
  await board.element.evaluate((element) => {
    element.remove();
    document.body.prepend(element);
  });
  await set("hide", "hint");
  await set("theme", "dark");
  await expect(board.button("Hint")).toHaveCount(0);
  await board.press("Undo");
  await board.expectLine(EASY);
  await set("puzzle", LATIN);
  await set("rules", "latin");
  await board.expectLine(LATIN);
  await board.expectUnique();
  await expectToSolve(board, LATIN_SOLUTION);
  await set("hide", "solve");
  await board.expectLine(LATIN);
});

test("with Solve and Hint hidden, no button leads to a digit", async ({ blog, script, page }) => {
  await blog(script + BOARD.replace(">", ' hide="solve hint" view="search">'));
  const board = boardIn(page);
  await board.expectUnique();
  await board.cell(1, 3).click();
  await board.button("More").click();
  await expect(board.button("Clear")).toBeVisible();
  const telling = board.element.getByRole("button", {
    name: /solve|hint|reveal|check|solution|step/i,
  });
  await expect(telling).toHaveCount(0);
  await board.press("How hard is it?");
  await expect(board.status).toContainText("Easy");
  await expect(telling).toHaveCount(0);
  await board.expectLine(EASY);
});

test("the puzzle property reads and writes, even before the script has run", async ({
  blog,
  script,
  page,
}) => {
  const early = `<script>document.querySelector("shudu-board").puzzle = "${EASY.replaceAll(".", "0")}"</script>`;
  await blog(`<shudu-board></shudu-board>${early}${script}<shudu-board></shudu-board>`);
  const [first, second] = [boardIn(page), boardIn(page, 1)];
  const puzzleOf = ({ element }) => element.evaluate(({ puzzle }) => puzzle);
  await first.expectLine(EASY);
  expect(await puzzleOf(first)).toBe(EASY);
  await second.type("12");
  expect(await puzzleOf(second)).toBe("12".padEnd(81, "."));

  const latin = { version: 1, size: 9, givens: LATIN, rules: ["latin"] };
  await setPuzzle(first, latin);
  await expectToSolve(first, LATIN_SOLUTION);
  expect(JSON.parse(await puzzleOf(first))).toEqual(latin);
});

test("the page's own board has the property too", async ({ app }) => {
  await app.open(EASY);
  expect(await app.element.evaluate(({ puzzle }) => puzzle)).toBe(EASY);
});

test("events tell of each change, and of a puzzle that the reader finishes", async ({
  blog,
  script,
  page,
}) => {
  const puzzle = `..${EASY_SOLUTION.slice(2)}`;
  await blog(`${script}<shudu-board puzzle="${puzzle}"></shudu-board><script>
    heard = [];
    for (const type of ["shudu-change", "shudu-finish"])
      addEventListener(type, ({ detail }) => heard.push([type, detail]));
  </script>`);
  const board = boardIn(page);
  await expectToSolve(board);
  await board.press("Undo");
  await enter(board, 1, 1, 5);
  await enter(board, 1, 2, 3);
  const detail = (grid) => ({ puzzle, grid, seconds: expect.any(Number) });
  expect(await page.evaluate(() => window.heard)).toEqual([
    ["shudu-change", detail(EASY_SOLUTION)],
    ["shudu-change", detail(puzzle)],
    ["shudu-change", detail(changed(puzzle, { 0: 5 }))],
    ["shudu-change", detail(EASY_SOLUTION)],
    ["shudu-finish", detail(EASY_SOLUTION)],
  ]);
});

test("an invalid puzzle shows the reason as text, until it is mended", async ({
  blog,
  script,
  page,
}) => {
  await blog(`${script}<shudu-board puzzle="${EASY}" rules="<img src=x>"></shudu-board>`);
  const board = boardIn(page);
  await expect(board.element.getByRole("alert")).toContainText("<img");
  await expect(board.element.locator("img")).toHaveCount(0);
  await board.element.evaluate((element) => element.removeAttribute("rules"));
  await board.expectLine(EASY);
});

test("what is inside the element shows only while there is no board", async ({
  blog,
  script,
  page,
}) => {
  const tag = BOARD.replace("><", '><a href="#">Play it elsewhere</a><');
  await blog(tag);
  await expect(page.getByText("Play it elsewhere")).toBeVisible();
  await blog(script + tag);
  await boardIn(page).expectLine(EASY);
  await expect(page.getByText("Play it elsewhere")).toBeHidden();
});
