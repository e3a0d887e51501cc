// Entering the variants' clues with the editor's gestures, and solving what was entered.

import { boardIn, expect, test } from "./support/blog.js";
import { pressKeys, startEditor, startWithMouse } from "./support/editor.js";

import {
  dialogButton,
  documentOf,
  expectAccessible,
  openDocument,
  rulesButton,
} from "./support/variants.js";

const SMALL = { version: 1, size: 4, givens: ".".repeat(16) };
const LATIN_SOLUTION = "1234214334124321";

const clue = (type, names, more) => ({ type, cells: names.split(" "), ...more });
const cluesOn = async (app) => (await documentOf(app)).constraints;

async function startSmall(app, family) {
  await app.open();
  await app.menu("Size and rules");
  await dialogButton(app, family).click();
  await app.dialog.getByRole("combobox", { name: "Size" }).selectOption("4×4");
}

async function expectSolution(app, name, solution) {
  await expect(rulesButton(app)).toHaveText(name);
  await expect(app.status).toContainText("Exactly one solution");
  await app.press("Solve");
  await app.expectLine(solution);
}

test("a thermo and arrow puzzle is entered, heard and solved", async ({ app, page }) => {
  await startSmall(app, "Classic");
  let drag = await startWithMouse(app, "Thermo");
  await drag("r1c1", "r1c4");
  // One cell too far, and back.
  await drag("r4c4", "r4c1", "r3c1", "r4c1");
  drag = await startWithMouse(app, "Arrow");
  for (const cell of ["r2c2", "r2c1", "r3c1", "r3c1", "r3c2"]) await drag(cell);
  await expectAccessible(page);
  await app.press("Done");
  await expect(app.cell(3, 2)).toHaveAccessibleName(/arrow from r2c2, cell 3 of 3/);
  await expect(app.element.getByRole("listitem")).toHaveText([/box/, /thermometer/, /arrow/]);
  await page.reload();
  await expectSolution(app, "4×4 Thermo + Arrow", "1234341221434321");
});

test("a futoshiki is entered by drags and by taps on edges, and solved", async ({ app }) => {
  await startSmall(app, "Futoshiki");
  const drag = await startWithMouse(app, "Draw clues");
  await drag("r1c4", "r1c1");
  await drag("r4c1", "r1c1");
  await drag("r4c1", "r4c4");
  // A sign is put in and turned, and another is put in, turned and taken away.
  for (const edge of ["r2c2.5", "r2c2.5", "r3c3.5", "r3c3.5", "r3c3.5"]) await drag(edge);
  await app.press("Done");
  expect(await cluesOn(app)).toHaveLength(10);
  await expect(app.cell(2, 2)).toHaveAccessibleName(/r2c3 is greater than r2c2/);
  await expectSolution(app, "4×4 Futoshiki", LATIN_SOLUTION);
});

test("a calcudoku is entered with its signs, and solved", async ({ app, page }) => {
  await startSmall(app, "Calcudoku");
  const drag = await startWithMouse(app, "Draw cages");
  for (const [cells, label] of [
    ["r1c2 r1c1 r2c1", "4*"],
    ["r1c3 r1c4", "7+"],
    ["r2c2", "1\n"],
    ["r2c3 r2c4", "1-"],
    ["r3c1 r4c1", "12*"],
    ["r3c2 r4c2", "7?"],
    ["r3c3 r3c4", "2/"],
  ]) {
    await drag(...cells.split(" "));
    await page.keyboard.type(label);
  }
  await drag("r4c3", "r4c4");
  for (const key of ["3", "+", "Done"]) await app.press(key);
  await expect(app.described(/cage of 2 marked 12×/)).toHaveCount(2);
  await app.type("..3.....3.1");
  await expectSolution(app, "4×4 Calcudoku", LATIN_SOLUTION);
});

test("every gesture works by keyboard alone", async ({ app, page }) => {
  await openDocument(app, SMALL);
  for (const [rule, keys] of [
    ["Between", "Shift+ArrowRight ArrowDown ArrowRight Space Enter"],
    ["Kropki", "ArrowDown Shift+ArrowDown"],
    ["Odd and even", "End Space ArrowDown Space Space"],
    ["Quadruple", "Space 1 3 Enter"],
    ["Sandwich", "Shift+ArrowDown 0 Enter"],
    ["Little killer", "ArrowRight Space 7 Enter"],
    ["Clone", "PageDown Shift+ArrowRight PageUp End ArrowLeft Shift+ArrowRight Enter"],
  ]) {
    await startEditor(app, rule);
    await pressKeys(page, `Control+Home ${keys}`);
  }
  await page.keyboard.press("Escape");
  await expect(app.button("Done")).toHaveCount(0);
  expect(await cluesOn(app)).toEqual([
    clue("between", "r1c1 r1c2 r2c3"),
    clue("clone", "r4c1 r4c2 r1c3 r1c4"),
    clue("kropki", "r2c1 r3c1", { kind: "white" }),
    clue("little-killer", "r1c2 r2c3 r3c4", { value: 7 }),
    clue("odd-even", "r1c4", { kind: "odd" }),
    clue("quadruple", "r1c1 r1c2 r2c1 r2c2", { digits: [1, 3] }),
    clue("sandwich", "r1c1 r2c1 r3c1 r4c1", { value: 0 }),
  ]);
});

test("a line can be changed, deleted, switched off and brought back", async ({ app, page }) => {
  const lines = [clue("thermo", "r1c1 r1c2"), clue("thermo", "r4c1 r4c2")];
  await openDocument(app, { ...SMALL, constraints: lines, rules: ["anti-knight"] });
  const drag = await startWithMouse(app, "Edit clues");
  await drag("r1c1");
  await drag("r1c3");
  await drag("r4c2");
  await app.press("Delete");
  await app.press("Done");
  await app.menu("Size and rules");
  await app.dialog.getByRole("checkbox", { name: /^Diagonal/ }).check();
  await expect(app.dialog.getByRole("checkbox", { name: /Anti-knight/ })).toBeChecked();
  await expectAccessible(page);
  await dialogButton(app, "Futoshiki").click();
  await expect(rulesButton(app)).toHaveText("4×4 Latin square");
  await page.reload();
  await startEditor(app, "Thermo");
  for (const name of ["More", "Bring back: Thermo"]) await app.button(name).click();
  expect(await cluesOn(app)).toEqual([clue("thermo", "r1c1 r1c2 r1c3")]);
});

test("a puzzle goes to SudokuPad as a link, and its f-puzzles link opens in the widget", async ({
  app,
  page,
  blog,
  script,
}) => {
  const constraints = [
    clue("thermo", "r1c1 r1c2 r1c3 r1c4"),
    clue("thermo", "r4c4 r4c3 r4c2 r4c1"),
    clue("arrow", "r2c2 r2c1 r3c2"),
  ];
  await openDocument(app, { ...SMALL, constraints });
  await app.menu("Share and print");
  const address = await app.dialog
    .getByRole("link", { name: "Open in SudokuPad" })
    .getAttribute("href");
  const [, data] = address.split("https://sudokupad.app/fpuzzles");
  await blog(
    `${script}<shudu-board puzzle="https://www.f-puzzles.com/?load=${data}"></shudu-board>`,
  );
  const board = boardIn(page);
  await expect(board.described(/thermometer/)).toHaveCount(8);
  await expect(board.described(/arrow/)).toHaveCount(3);
  await board.expectUnique();
  await board.press("Solve");
  await board.expectLine("1234341221434321");
});

test("a puzzle that SudokuPad cannot hold gets the reason, and no link", async ({ app }) => {
  const givens = "1".padEnd(369, ".");
  await openDocument(app, {
    version: 1,
    size: 9,
    grids: ["r1c1", "r1c13", "r7c7", "r13c1", "r13c13"],
    givens,
  });
  await app.menu("Share and print");
  await expect(app.dialog).toContainText("SudokuPad");
  await expect(app.dialog.getByRole("link", { name: /SudokuPad/ })).toHaveCount(0);
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 664 }, hasTouch: true, isMobile: true });

  test("a margin and a corner are tapped", async ({ app, page }) => {
    await openDocument(app, SMALL);
    for (const [rule, place, keys] of [
      ["Skyscraper", "r2c5", "3"],
      ["Quadruple", "r2.5c3.5", "24"],
    ]) {
      const { x, y } = (await startEditor(app, rule))(place);
      await page.touchscreen.tap(x, y);
      for (const key of keys) await app.button(key).tap();
      await app.button("Done").tap();
    }
    expect(await cluesOn(app)).toEqual([
      clue("quadruple", "r2c3 r2c4 r3c3 r3c4", { digits: [2, 4] }),
      clue("skyscraper", "r2c4 r2c3 r2c2 r2c1", { value: 3 }),
    ]);
  });
});
