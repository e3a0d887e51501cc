import { pressKeys, startEditor, startWithMouse } from "./support/editor.js";
import { expect, PHONE, test } from "./support/fixtures.js";
import {
  documentOf,
  EXAMPLES,
  expectAccessible,
  expectToSolve,
  openDocument,
  placeOf,
  regionsOf,
  rulesButton,
} from "./support/variants.js";

const SMALL = { version: 1, size: 4, givens: ".".repeat(16) };
const cage = (sum, names) => ({ sum, cells: names.split(" ") });

/** A way through a connected group from neighbour to neighbour, back over its tracks if need be. */
function walk(names) {
  const left = new Set(names);
  const visit = (name) => {
    const [row, column] = placeOf(name);
    left.delete(name);
    const around = [
      `r${row}c${column + 1}`,
      `r${row + 1}c${column}`,
      `r${row}c${column - 1}`,
      `r${row - 1}c${column}`,
    ];
    return [
      name,
      ...around.flatMap((next) =>
        left.has(next) ? [...visit(next), ...(left.size ? [name] : [])] : [],
      ),
    ];
  };
  return visit(names[0]);
}

test("a jigsaw is drawn in eight strokes, entered and solved", async ({ app }) => {
  test.slow();
  await app.open();
  const drag = await startWithMouse(app, "Jigsaw");
  for (const cells of regionsOf(EXAMPLES.jigsaw).slice(0, -1)) {
    await expect(app.described(/breaks a rule/)).toHaveCount(0);
    await drag(...walk(cells));
  }
  await expect(app.status).toContainText("The regions are complete");
  await app.press("Digits");
  await app.page.keyboard.type(EXAMPLES.jigsaw.givens);
  await app.press("Done");
  await expectToSolve(app, EXAMPLES.jigsaw);
});

test("a killer is drawn with a stroke and a sum for each cage, and solved", async ({
  app,
  page,
}) => {
  test.slow();
  await app.open();
  await app.menu("Size and rules", "Killer");
  const drag = await startWithMouse(app, "Draw cages");
  for (const { sum, cells } of EXAMPLES.killer.cages) {
    await drag(...walk(cells));
    await page.keyboard.type(`${sum}`);
  }
  await app.press("Done");
  await expectToSolve(app, EXAMPLES.killer);
  await page.reload();
  expect(await documentOf(app)).toEqual(EXAMPLES.killer);
});

test("an impossible cage is marked with the reason, and can be changed and deleted", async ({
  app,
  page,
}) => {
  await openDocument(app, SMALL);
  const drag = await startWithMouse(app, "Killer");
  await drag("r1c1", "r1c3");
  await page.keyboard.type("12");
  await expect(app.status).toContainText(
    "cannot add up to 12: with 3 cells, its sum is from 6 to 9",
  );
  await expect(app.described(/breaks a rule/)).toHaveCount(3);
  await drag("r1c2");
  await drag("r1c3");
  await expectAccessible(page);
  await app.press("5");
  await app.press("Save cage");
  await expect(app.described(/cage of 2 adding up to 5/)).toHaveCount(2);
  await drag("r1c1");
  await app.press("Delete cage");
  await expect(rulesButton(app)).toHaveText("4×4 Classic");
  await app.press("Undo");
  await expect(app.described(/cage of 2 adding up to 5/)).toHaveCount(2);
  await app.press("Undo");
  await expect(app.described(/cage of 3 adding up to 12/)).toHaveCount(3);
});

for (const [name, leave] of Object.entries({
  "a reload": (app) => app.page.reload(),
  Escape: (app) => app.page.keyboard.press("Escape"),
  "opening the menu": () => {},
})) {
  test(`an unticked cage outlasts ${name}`, async ({ app, page }) => {
    await app.open();
    const drag = await startWithMouse(app, "Killer");
    await drag("r1c1", "r1c2");
    await page.keyboard.type("7");
    await leave(app);
    expect((await documentOf(app)).cages).toEqual([cage(7, "r1c1 r1c2")]);
  });
}

test("regions and cages are drawn by keyboard alone", async ({ app, page }) => {
  await openDocument(app, SMALL);
  await startEditor(app, "Jigsaw");
  await pressKeys(page, "Shift+ArrowLeft Shift+ArrowRight Shift+ArrowRight Home ArrowDown Space");
  await pressKeys(page, "Shift+ArrowDown Shift+ArrowLeft Shift+ArrowLeft Shift+End Escape");
  await expect(app.button("Done")).toHaveCount(0);
  await startEditor(app, "Killer");
  await pressKeys(
    page,
    "Control+Home Shift+ArrowRight 3 Enter Space ArrowDown Space 9 Backspace 5 Enter",
  );
  await pressKeys(page, "Space Escape Escape");
  expect(await documentOf(app)).toMatchObject({
    regions: "AAABABBBCCCCDDDD",
    cages: [cage(3, "r1c1 r1c2"), cage(5, "r1c3 r2c3")],
  });
});

for (const [name, change] of Object.entries({
  size: (app) => app.dialog.getByRole("combobox", { name: "Size" }).selectOption("16×16"),
  kind: (app) => app.choose("Samurai"),
})) {
  test(`after a change of ${name}, typing starts at r1c1`, async ({ app, page }) => {
    await app.open();
    await app.cell(5, 5).click();
    await rulesButton(app).click();
    await change(app);
    await app.choose("Close");
    await page.keyboard.type("78");
    await expect.poll(() => app.line()).toMatch(/^78\.+$/);
  });
}

test.describe("on a phone", () => {
  test.use({ viewport: PHONE, hasTouch: true, isMobile: true });

  test("cages are drawn by dragging and by tapping", async ({ app, page, context }) => {
    await app.open();
    const locate = await startEditor(app, "Killer");
    const screen = await context.newCDPSession(page);
    const touch = (type, ...names) =>
      screen.send("Input.dispatchTouchEvent", { type, touchPoints: names.map(locate) });
    for (const [row, column] of [
      [1, 2],
      [1, 3],
      [5, 5],
      [5, 5],
    ])
      await app.cell(row, column).tap();
    await expect(app.described(/picked/)).toHaveCount(2);
    await app.button("9").tap();
    await touch("touchStart", "r1c1");
    for (const name of ["r2c1", "r3c1"]) await touch("touchMove", name);
    await touch("touchEnd");
    await expect(app.described(/picked/)).toHaveCount(3);
    for (const key of "17") await app.button(key).tap();
    await expect(app.button("Done")).toBeInViewport({ ratio: 1 });
    await app.button("Done").tap();
    expect((await documentOf(app)).cages).toEqual([
      cage(17, "r1c1 r2c1 r3c1"),
      cage(9, "r1c2 r1c3"),
    ]);
  });
});
