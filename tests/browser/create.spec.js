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
  await dialogButton(app, "New puzzle").click();
  await expect(app.dialog).toBeHidden();
}

test("a new puzzle opens in Play, is another each time, and has its own Undo", async ({ app }) => {
  await app.open(EASY);
  await app.menu("Play a puzzle");
  await dialogButton(app, "Hard").click();
  await make(app);
  await app.expectPlaying();
  await app.expectUnique();
  const first = await app.line();
  await app.menu("Play a puzzle");
  await expect(dialogButton(app, "Hard")).toHaveAttribute("aria-pressed", "true");
  await make(app);
  expect([EASY, first]).not.toContain(await app.line());
  await expect(app.button("Undo")).toBeDisabled();
});

test("a new puzzle has the size and rules that were chosen", async ({ app, page }) => {
  await app.open();
  await app.menu("Play a puzzle", "Size and extra rules");
  await choose(app, "Size", "6×6");
  await app.choose("Easy");
  await dialogButton(app, "Jigsaw").click();
  await app.dialog.getByRole("checkbox", { name: /Killer/ }).check();
  await expectAccessible(page);
  await make(app);
  await app.press("Edit the puzzle");
  await expect(rulesButton(app)).toHaveText("6×6 Jigsaw + Killer");
  await expectToSolve(app, await documentOf(app));
});

test("new puzzles of the variant kinds have their rules and one solution", async ({ app }) => {
  test.slow();
  await app.open();
  await app.menu("Play a puzzle", "Easy", "Close");
  for (const [family, clues, name] of [
    ["Futoshiki", [], "5×5 Futoshiki"],
    ["Calcudoku", [], "6×6 Calcudoku"],
    ["Samurai", [], "9×9 Samurai"],
    ["Classic", [/Thermo/, /Arrow/, /Kropki/], /^9×9 Thermo \+ Arrow \+ Kropki/],
  ]) {
    await app.menu("Play a puzzle");
    await dialogButton(app, family).click();
    if (clues.length) await app.choose("Size and extra rules");
    for (const name of clues) await app.dialog.getByRole("checkbox", { name }).check();
    await make(app);
    await app.press("Edit the puzzle");
    await expect(rulesButton(app)).toHaveText(name, { useInnerText: true });
    await app.expectUnique();
  }
});

test("a level out of reach is explained, and the board stays", async ({ app }) => {
  await app.open(EASY);
  await app.menu("Play a puzzle", "Size and extra rules");
  await choose(app, "Size", "4×4");
  await dialogButton(app, "Diabolical").click();
  await dialogButton(app, "New puzzle").click();
  await expect(app.dialog.getByRole("alert")).toContainText("Choose another level");
  await dialogButton(app, "Close").click();
  await app.expectLine(EASY);
});
