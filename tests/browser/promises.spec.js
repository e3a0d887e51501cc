// What earlier releases stored or offered, from tests/promises, against today's build.
import { existsSync, readFileSync } from "node:fs";
import { boardIn, enter, expect, test } from "./support/blog.js";

const promised = (name) => readFileSync(`tests/promises/${name}`, "utf8").trim();
const [DOCUMENT, LINK, SAVE] = ["document-1.json", "link-1.txt", "save-1.json"].map(promised);
const KEYS = JSON.parse(promised("storage-1.json"));
const ELEMENT = JSON.parse(promised("element.json"));

async function expectPuzzle(board) {
  await board.expectUnique();
  const puzzle = await board.element.evaluate((element) => element.puzzle);
  expect(JSON.parse(puzzle)).toEqual(JSON.parse(DOCUMENT));
}

async function expectWork(board, line) {
  await expectPuzzle(board);
  await board.expectLine(line);
  await expect(board.cell(1, 2)).toHaveAttribute("part", /entry/);
  await expect(board.cell(2, 2)).toHaveAccessibleName(/B and D/);
}

/** Stores the save, and checks that it opens and that an edit writes all of it back. */
async function expectSaveToOpen(board, entries) {
  const { page } = board;
  await page.evaluate((items) => {
    for (const [key, value] of items) localStorage.setItem(key, value);
  }, entries);
  await page.reload();
  await expectWork(board, "AB.DC..........C");
  await enter(board, 4, 3, "d");
  const stored = await page.evaluate((key) => localStorage.getItem(key), entries[0][0]);
  const { document, mode, revealed, marks, removed, seconds } = JSON.parse(SAVE);
  const kept = { document, mode, revealed, marks, removed, entries: ".2............4." };
  expect(JSON.parse(stored)).toMatchObject(kept);
  expect(JSON.parse(stored).seconds).toBeGreaterThanOrEqual(seconds);
}

test("a version 1 document opens whole", async ({ app }) => {
  await app.open();
  await app.drop("puzzle.json", DOCUMENT);
  await expectPuzzle(app);
  await app.press("Solve");
  await app.expectLine("ABCDCDABDCBABADC");
});

for (const file of ["index.html", "embed.html"])
  test(`a version 1 link opens whole in ${file}`, async ({ page, site }) => {
    await page.goto(site.url + file + LINK);
    await expectWork(boardIn(page), "AB.D...........C");
  });

test("a version 1 save opens whole in the page", async ({ app }) => {
  await app.open();
  await expectSaveToOpen(app, [[KEYS.page.save, SAVE], KEYS.page.open]);
});

test("a version 1 save opens whole in the widget", async ({ blog, script, page }) => {
  await blog(`${script}<shudu-board puzzle='${DOCUMENT}'></shudu-board>`);
  await expectSaveToOpen(boardIn(page), [[KEYS.widget, SAVE]]);
});

test("the element keeps its attributes, properties and events", async ({ blog, script, page }) => {
  await blog(`${script}<shudu-board puzzle="123434124321214."></shudu-board>`);
  const surface = await page.evaluate((promised) => {
    window.details = {};
    for (const type of Object.keys(promised.events))
      addEventListener(type, ({ detail }) => {
        const types = Object.entries(detail).map(([key, value]) => [key, typeof value]);
        window.details[type] = Object.fromEntries(types);
      });
    const { observedAttributes, prototype } = customElements.get("shudu-board");
    const properties = promised.properties.filter((name) => name in prototype);
    return { attributes: observedAttributes, properties };
  }, ELEMENT);
  for (const [kind, names] of Object.entries(surface))
    expect(names).toEqual(expect.arrayContaining(ELEMENT[kind]));
  await enter(boardIn(page), 4, 4, 3);
  await expect.poll(() => page.evaluate(() => window.details)).toMatchObject(ELEMENT.events);
});

// widget-embed.spec.js tries each variable and part that the manual lists.
test("the manual keeps the variables and parts, and the build its files", () => {
  const manual = readFileSync("docs/embedding.md", "utf8");
  for (const name of ELEMENT.variables) expect(manual).toContain(`| \`${name}\``);
  for (const name of ELEMENT.parts) expect(manual).toContain(`\`::part(${name})\``);
  expect(ELEMENT.files.filter((file) => !existsSync(`dist/${file}`))).toEqual([]);
});
