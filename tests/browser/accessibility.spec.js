import { readdirSync, readFileSync } from "node:fs";
import { violations } from "./support/axe.js";
import { expect, test } from "./support/fixtures.js";
import { AMBIGUOUS, EASY, EASY_SOLUTION, HARD, LATIN, MISTYPED } from "./support/puzzles.js";

function sentences(language) {
  const folder = new URL(`../../www/messages/${language}/`, import.meta.url);
  const read = (name) => JSON.parse(readFileSync(new URL(name, folder), "utf8"));
  return Object.assign({}, ...readdirSync(folder).map(read));
}

const LOOKS = [
  { language: "en", colorScheme: "light", viewport: { width: 1280, height: 800 } },
  { language: "zh", colorScheme: "dark", viewport: { width: 320, height: 568 } },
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
      const unfold = app.element.locator(".unfold");
      const states = {
        "first visit": [""],
        clash: [LATIN],
        suspects: [MISTYPED],
        choices: [`..7${HARD.slice(3)}`],
        "open cells": [AMBIGUOUS],
        solved: [EASY, "solve"],
        playing: [HARD, "mode_play", "tray_more", "digit_first", "pencil", "tray_more"],
        hint: [HARD, "hint", "hint_why"],
        won: [`${EASY_SOLUTION.slice(0, 80)}0`, "hint", "hint_why", "hint_apply"],
      };
      for (const [state, [puzzle, ...buttons]] of Object.entries(states)) {
        await app.open(puzzle);
        for (const button of buttons) await app.press(words[button]);
        await audit(app, state);
        if (state !== "suspects" || !(await unfold.isVisible())) continue;
        await unfold.click();
        await audit(app, "all the choices");
      }
    });

    test("the menu and all that it opens pass axe", async ({ app, page }) => {
      await app.open(HARD);
      const menu = page.getByRole("button", { name: words.menu, exact: true });
      await menu.click();
      await audit(app, "menu");
      const items = await app.dialog.locator("nav button").allTextContents();
      expect(items).toHaveLength(8);
      for (const item of items) {
        await app.dialog.getByRole("button", { name: item.trim(), exact: true }).click();
        await audit(app, item);
        for (const way of item === words.share_title ? ["blog", "text", "print", "book"] : []) {
          await app.choose(words[`share_way_${way}`]);
          await audit(app, way);
        }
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
