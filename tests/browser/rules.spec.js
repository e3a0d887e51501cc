import { expect, PHONE, test } from "./support/fixtures.js";
import { EASY } from "./support/puzzles.js";
import {
  dialogButton,
  documentOf,
  EXAMPLES,
  expectAccessible,
  openDocument,
  rulesButton,
} from "./support/variants.js";

const chooseSize = (app, size) =>
  app.dialog.getByRole("combobox", { name: "Size" }).selectOption(`${size}×${size}`);
const rule = (app, name) => app.dialog.getByRole("checkbox", { name });
const close = (app) => dialogButton(app, "Close").click();

test("another size opens an empty grid, and the old puzzle is not lost", async ({ app }) => {
  await app.open(EASY);
  await app.menu("Size and rules");
  await chooseSize(app, 6);
  await close(app);
  await app.expectLine(".".repeat(36));
  await app.menu("Saved");
  await app.dialog
    .getByRole("button", { name: /Not started/ })
    .filter({ hasText: "9×9" })
    .click();
  await app.expectLine(EASY);
});

test("each size offers the boxes and windows that it has", async ({ app, page }) => {
  await app.open();
  await app.menu("Size and rules");
  const boxes = app.dialog.getByRole("group", { name: "Boxes" }).getByRole("button");
  for (const [size, shapes, windows] of [
    [4, ["2×2"], 1],
    [7, [], 0],
    [12, ["3×4", "4×3"], 0],
    [25, ["5×5"], 1],
  ]) {
    await chooseSize(app, size);
    await expect(boxes).toHaveText([...shapes, "Jigsaw", "Latin square"]);
    await expect(rule(app, /Windoku/)).toHaveCount(windows);
  }
  await chooseSize(app, 4);
  await expectAccessible(page);
});

test("turning the boxes changes which cells clash", async ({ app }) => {
  await app.open(`1${".".repeat(12)}1${".".repeat(22)}`);
  await app.menu("Size and rules");
  await dialogButton(app, "3×2").click();
  await close(app);
  await expect(app.described(/breaks a rule/)).toHaveCount(2);
  await expect(rulesButton(app)).toHaveText("6×6 Classic");
  await app.menu("Size and rules");
  await dialogButton(app, "2×3").click();
  await close(app);
  await expect(app.described(/breaks a rule/)).toHaveCount(0);
  expect(await documentOf(app)).not.toHaveProperty("regions");
});

test("rules combine, survive a reload, and are the same puzzle as their link", async ({
  app,
  page,
}) => {
  const line = `1${".".repeat(79)}1`;
  await app.open(line);
  await app.menu("Size and rules");
  await rule(app, /Windoku/).check();
  await rule(app, /Diagonal/).check();
  await dialogButton(app, "Latin square").click();
  await page.reload();
  await expect(rulesButton(app)).toHaveText("9×9 Latin square + Diagonal + Windoku");
  await expect(app.described(/breaks a rule/)).toHaveCount(2);
  await app.open(`${line}&rules=windoku,latin,diagonal`);
  await app.menu("Saved");
  await expect(app.dialog.getByRole("button", { name: /Not started/ })).toHaveText([
    /Latin square \+ Diagonal \+ Windoku/,
    /Classic/,
  ]);
});

test("windows that the size lacks are named, and can be turned off", async ({ app }) => {
  await openDocument(app, { ...EXAMPLES.small, rules: ["windoku"] });
  await expect(app.status).toContainText("Windoku needs");
  await app.menu("Size and rules");
  await rule(app, /Windoku/).click();
  await close(app);
  await expect(app.status).toContainText("Exactly one solution");
});

test("numbers above 9 are typed or tapped, and follow the chosen symbols", async ({
  app,
  page,
}) => {
  await page.setViewportSize(PHONE);
  await app.open();
  await app.menu("Size and rules");
  await chooseSize(app, 16);
  await app.dialog.getByLabel("Symbols").selectOption("1–16");
  await close(app);
  await app.type("161 710");
  await app.press("12");
  const start = async () => (await app.cells.allTextContents()).slice(0, 5);
  await expect.poll(start).toEqual(["16", "1", "7", "10", "12"]);
  await expect(app.button("Solve")).toBeInViewport({ ratio: 1 });
  await app.menu("Size and rules");
  await app.dialog.getByLabel("Symbols").selectOption("0–9, A–F");
  await close(app);
  await expect.poll(start).toEqual(["F", "0", "6", "9", "B"]);
});
