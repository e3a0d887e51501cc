import { readdirSync, readFileSync } from "node:fs";
import { violations } from "./support/axe.js";
import { expect, PHONE, test } from "./support/fixtures.js";
import { AMBIGUOUS, EASY_SOLUTION, HARD, LATIN, MISTYPED } from "./support/puzzles.js";

function sentences(language) {
  const folder = new URL(`../../www/messages/${language}/`, import.meta.url);
  const read = (name) => JSON.parse(readFileSync(new URL(name, folder), "utf8"));
  return Object.assign({}, ...readdirSync(folder).map(read));
}

/** A 1280 by 800 window at 200%. */
const ZOOMED = { width: 640, height: 400 };

const LOOKS = [
  { language: "en", colorScheme: "light", viewport: { width: 1280, height: 800 } },
  { language: "en", colorScheme: "dark", viewport: PHONE },
  { language: "zh", colorScheme: "light", viewport: { width: 320, height: 640 } },
  { language: "zh", colorScheme: "dark", viewport: ZOOMED },
];

/** Runs axe, and checks that nothing has to be scrolled to sideways. */
async function audit(app, state) {
  await app.partArrived();
  await expect(app.element.locator(".headline.busy")).toHaveCount(0);
  expect.soft(await violations(app.page), state).toEqual([]);
  const overflows = (box) => box.scrollWidth > box.clientWidth;
  const boxes = app.page.locator("html, .dialog-body");
  for (const box of await boxes.all())
    expect.soft(await box.evaluate(overflows), state).toBe(false);
}

for (const { language, ...look } of LOOKS) {
  test.describe(`${language}, ${look.colorScheme}, ${look.viewport.width} wide`, () => {
    const words = sentences(language);
    test.use({ ...look, locale: language });
    test.slow();

    test("every verdict and mode passes axe", async ({ app }) => {
      const states = {
        "first visit": [""],
        clash: [LATIN],
        suspects: [MISTYPED],
        "open cells": [AMBIGUOUS],
        solved: [HARD, "solve"],
        playing: [HARD, "undo", "mode_play", "fill_marks", "digit_first", "pencil"],
        hint: [HARD, "hint", "hint_why"],
        won: [`${EASY_SOLUTION.slice(0, 80)}0`, "hint", "hint_why", "hint_apply"],
      };
      for (const [state, [puzzle, ...buttons]] of Object.entries(states)) {
        await app.open(puzzle);
        for (const button of buttons) await app.press(words[button]);
        await audit(app, state);
      }
    });

    test("the menu and all that it opens pass axe", async ({ app, page }) => {
      await app.open(HARD);
      const menu = page.getByRole("button", { name: words.menu, exact: true });
      await menu.click();
      await audit(app, "menu");
      const items = await app.dialog.locator(".tiles button").allTextContents();
      expect(items.length).toBeGreaterThan(10);
      for (const item of items) {
        await app.dialog.getByRole("button", { name: item.trim(), exact: true }).click();
        await audit(app, item);
        await page.keyboard.press("Escape");
        await menu.click();
      }
    });
  });
}

test("forced colours keep the lines, the cursor and the marks of a clash", async ({
  app,
  page,
}) => {
  await page.emulateMedia({ forcedColors: "active", colorScheme: "dark" });
  await app.open(LATIN);
  const style = (locator, property, pseudo) =>
    locator
      .first()
      .evaluate(
        (element, [name, part]) => getComputedStyle(element, part)[name],
        [property, pseudo],
      );
  const paper = await style(app.element.locator(".board"), "backgroundColor");
  expect(await style(app.element.locator(".thin"), "stroke")).not.toBe(paper);
  expect(await style(app.cell(1, 1), "outlineStyle")).toBe("solid");
  const ink = await style(app.cell(1, 1), "color");
  expect(ink).not.toBe(paper);
  expect(await style(app.described(/breaks a rule/), "backgroundColor", "::after")).toBe(ink);
});
