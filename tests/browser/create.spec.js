import { expect, test } from "./support/fixtures.js";
import { EASY } from "./support/puzzles.js";
import {
  dialogButton,
  documentOf,
  expectAccessible,
  expectToSolve,
  rulesButton,
} from "./support/variants.js";

const choose = (app, name, label) =>
  app.dialog.getByRole("combobox", { name }).selectOption({ label });

async function make(app) {
  await dialogButton(app, "Make a puzzle").click();
  await expect(app.dialog).toBeHidden();
}

test("a new puzzle opens in Play, is another each time, and can be undone", async ({ app }) => {
  await app.open(EASY);
  await app.menu("New puzzle");
  await dialogButton(app, "Hard").click();
  await make(app);
  await expect(app.button("Play")).toHaveAttribute("aria-pressed", "true");
  await expect(app.status).toContainText("Exactly one solution");
  const first = await app.line();
  await app.menu("New puzzle");
  await expect(dialogButton(app, "Hard")).toHaveAttribute("aria-pressed", "true");
  await make(app);
  expect([EASY, first]).not.toContain(await app.line());
  await app.press("Undo");
  await app.press("Undo");
  await app.expectLine(EASY);
});

test("a new puzzle has the size and rules that were chosen", async ({ app, page }) => {
  await app.open();
  await app.menu("New puzzle");
  await choose(app, "Size", "6×6");
  await dialogButton(app, "Jigsaw").click();
  await app.dialog.getByRole("checkbox", { name: /Killer/ }).check();
  await expectAccessible(page);
  await make(app);
  await expect(rulesButton(app)).toHaveText("6×6 Jigsaw + Killer");
  await expectToSolve(app, await documentOf(app));
});

test("new puzzles of the variant kinds have their rules and one solution", async ({ app }) => {
  test.slow();
  await app.open();
  for (const [family, clues, name] of [
    ["Futoshiki", [], "5×5 Futoshiki"],
    ["Calcudoku", [], "6×6 Calcudoku"],
    ["Samurai", [], "9×9 Samurai"],
    ["Classic", [/Thermo/, /Arrow/, /Kropki/], /^9×9 Thermo \+ Arrow \+ Kropki/],
  ]) {
    await app.menu("New puzzle");
    await dialogButton(app, family).click();
    for (const name of clues) await app.dialog.getByRole("checkbox", { name }).check();
    await make(app);
    await expect(rulesButton(app)).toHaveText(name, { useInnerText: true });
    await expect(app.status).toContainText("Exactly one solution");
  }
});

test("a level out of reach is explained, and the board stays", async ({ app }) => {
  await app.open(EASY);
  await app.menu("New puzzle");
  await choose(app, "Size", "4×4");
  await dialogButton(app, "Diabolical").click();
  await dialogButton(app, "Make a puzzle").click();
  await expect(app.dialog.getByRole("alert")).toContainText("Choose another level");
  await dialogButton(app, "Close").click();
  await app.expectLine(EASY);
});
