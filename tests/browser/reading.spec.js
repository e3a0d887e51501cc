import { readFileSync } from "node:fs";
import { expect, test } from "./support/fixtures.js";
import { AMBIGUOUS, EASY, LATIN, MISTYPED } from "./support/puzzles.js";

const sample = (name) => readFileSync(new URL(`../data/formats/${name}`, import.meta.url));
const expected = (name) =>
  `${sample("expected.tsv")}`
    .split("\n")
    .find((row) => row.startsWith(`${name}\t`))
    .split("\t")[2];

for (const name of ["sheet-tabs-a.tsv", "php.txt", "php-web-page.txt"]) {
  test(`${name} is read from a paste`, async ({ app }) => {
    await app.open();
    await app.paste(`${sample(name)}`);
    await app.expectLine(expected(name));
    await expect(app.status).toContainText(/9×9, \d+ givens/);
  });
}

test("a dropped UTF-16 file is read", async ({ app }) => {
  await app.open();
  await app.drop("puzzle.txt", sample("enc-utf16le.txt"));
  await app.expectLine(expected("enc-utf16le.txt"));
});

test("a player's digits in a file stay apart from the givens", async ({ app }) => {
  await app.open();
  await app.drop("game.sdx", sample("sdx-a.sdx"));
  await expect(app.described(/your \d/).first()).toBeVisible();
  await app.press("Edit the puzzle");
  await expect(app.described(/your \d/).first()).toBeVisible();
  expect(await app.element.evaluate(({ puzzle }) => puzzle)).toBe(expected("sdx-a.sdx"));
});

test("a text with several puzzles can be paged through", async ({ app }) => {
  await app.open();
  await app.paste([EASY, MISTYPED, AMBIGUOUS].join("\n"));
  await app.expectLine(EASY);
  await app.press("Next puzzle");
  await app.press("Next puzzle");
  await app.expectLine(AMBIGUOUS);
  await expect(app.element).toContainText("Puzzle 3 of 3");
  await app.press("Previous puzzle");
  await app.expectLine(MISTYPED);
});

test("the paste dialog keeps faulty text to be mended", async ({ app }) => {
  await app.open();
  await app.menu("Open");
  const field = app.dialog.getByRole("textbox");
  await field.fill(`${LATIN}1`);
  await app.dialog.getByRole("button", { name: "Read puzzle" }).click();
  await expect(app.dialog.getByRole("alert")).toContainText("82");
  await field.fill(LATIN);
  await app.dialog.getByRole("button", { name: "Read puzzle" }).click();
  await app.expectLine(LATIN);
});

test("rules in words are shown as text, and put a verdict in doubt", async ({ app, page }) => {
  await app.open();
  await app.paste(`${sample("../reading/fpuzzles-prose-rule.txt")}`);
  for (const _ of ["pasted", "reloaded"]) {
    await expect(app.status).toContainText(/A rule may be missing.*more than one solution/s);
    await expect(app.element).toContainText("No digit repeats along either long diagonal.");
    await page.reload();
  }
  await app.paste(JSON.stringify({ puzzle: EASY, rules: "Digits <b>rise</b> along the line." }));
  await expect(app.element).toContainText("Digits <b>rise</b> along the line.");
  await expect(app.status).toContainText(/written rules.*exactly one solution/s);
});

test("no given is blamed until the user says that no rule is missing", async ({ app }) => {
  await app.open();
  await app.paste(JSON.stringify({ puzzle: MISTYPED, twist: 2 }));
  await expect(app.status).toContainText("left out “twist”");
  await expect(app.element.locator(".suspect")).toHaveCount(0);
  await app.press("No rule is missing");
  await expect(app.element.locator(".suspect").first()).toBeVisible();
});
