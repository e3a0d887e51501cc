import { startWithMouse } from "./support/editor.js";
import { expect, SMALL_PHONE, test } from "./support/fixtures.js";
import { holdAnswers } from "./support/held-answers.js";
import { EASY } from "./support/puzzles.js";
import { documentOf, expectAccessible } from "./support/variants.js";

test.use({ viewport: SMALL_PHONE });

const patternOf = (line) => [...line].map((symbol) => symbol !== ".");
const givensOf = async (app) => (await documentOf(app)).givens;

async function command(app, name) {
  for (const each of ["More", name]) await app.button(each).click();
}

test("candidates follow each stroke, through other tools and rules, and the bench stays put", async ({
  app,
  page,
}) => {
  await app.open();
  await app.menu("Size and rules", "Set a puzzle");
  const place = await app.button("Digits").boundingBox();
  const drag = await startWithMouse(app, "Thermo");
  await drag("r1c1", "r1c8");
  await expect(app.cell(1, 1)).toHaveAccessibleName(/marks 1 and 2,/);
  expect(await app.button("Digits").boundingBox()).toEqual(place);
  await app.menu("Size and rules");
  await app.dialog.getByRole("checkbox", { name: /^Diagonal/ }).check();
  await app.choose("Close");
  await app.press("Digits");
  await app.press("2");
  await expect(app.status).toContainText("8 cells are forced");
  await expect.poll(() => app.line()).toMatch(/^234567891/);
  await expectAccessible(page);
  await app.press("Candidates");
  await app.expectLine("2".padEnd(81, "."));
});

test("on a wide screen too, the bench stays put as the legend grows", async ({ app, page }) => {
  await page.setViewportSize({ width: 1280, height: 800 });
  await app.open();
  const drag = await startWithMouse(app, "Thermo");
  const place = await app.button("Digits").boundingBox();
  await drag("r1c1", "r1c3");
  await expect(app.element.getByRole("listitem")).toHaveText([/box/, /thermometer/]);
  expect(await app.button("Digits").boundingBox()).toEqual(place);
});

test("no command under More moves when a search ends", async ({ app, page }) => {
  const release = await holdAnswers(page, "cells");
  await app.open(EASY);
  await app.menu("Size and rules", "Set a puzzle");
  await app.button("More").click();
  const place = await app.button("Write the rules").boundingBox();
  await release();
  for (const name of ["Candidates", "Candidates"]) await app.button(name).click();
  await expect(app.button("Make minimal")).toBeEnabled();
  expect(await app.button("Write the rules").boundingBox()).toEqual(place);
  await expect(app.button("Make unique")).toBeDisabled();
});

test("a search that the next stroke replaces is no crash", async ({ app, page }) => {
  const release = await holdAnswers(page, "open");
  const errors = [];
  page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
  await app.open(EASY);
  await app.menu("Size and rules", "Set a puzzle");
  await app.button("Candidates").click();
  await release();
  await app.button("Candidates").click();
  await expect(app.status).toContainText("redundant");
  expect(errors).toEqual([]);
});

test("the setter's own words are kept without a press, and raise no doubt", async ({
  app,
  page,
}) => {
  await app.open(EASY);
  await app.menu("Size and rules", "Set a puzzle");
  await command(app, "Write the rules");
  await app.element.getByRole("textbox").pressSequentially("Use 1 to 9. <b>Enjoy</b>");
  await page.reload();
  await expect(app.element.locator(".written")).toContainText("Use 1 to 9. <b>Enjoy</b>");
  await expect(app.status).toContainText("Exactly one solution");
  await app.expectLine(EASY);
});

test("mirrored entry goes by pairs, and one command makes the puzzle unique", async ({ app }) => {
  await app.open();
  await app.menu("Size and rules", "Set a puzzle");
  await command(app, "Mirror: left and right");
  await app.type("12 34");
  await app.expectLine("1.3...4.2".padEnd(81, "."));
  await app.cell(1, 3).click();
  await app.press("Erase");
  await app.expectLine("1.......2".padEnd(81, "."));
  await command(app, "Make unique");
  await expect(app.status).toContainText("Exactly one solution");
  const line = await givensOf(app);
  expect(line).toMatch(/^1.{7}2/);
  for (const row of line.match(/.{9}/g)) expect(patternOf(row)).toEqual(patternOf(row).reverse());
  await app.press("Undo");
  await app.expectLine("1.......2".padEnd(81, "."));
});

test("redundant givens are marked, and Make minimal keeps the symmetry", async ({ app, page }) => {
  await app.open(EASY);
  await app.menu("Size and rules", "Set a puzzle");
  await expect(app.status).toContainText(/\d+ givens are redundant/);
  await expect(app.cell(1, 1)).toHaveAccessibleName(/redundant/);
  await expectAccessible(page);
  await command(app, "Make minimal");
  await expect(app.status).toContainText(/Removed \d+ givens/);
  await expect(app.status).toContainText("Exactly one solution");
  const line = await givensOf(app);
  expect(EASY).toMatch(new RegExp(line));
  expect(patternOf(line)).toEqual(patternOf(line).reverse());
});
