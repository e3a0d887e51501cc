import { expect, PHONE, test } from "./support/fixtures.js";
import { EASY, EASY_SOLUTION, EMPTY, MISTYPED } from "./support/puzzles.js";

/** What other keyboards send for the digits 1, 2, a blank, and 3. */
const KEYBOARDS = {
  "a number pad": [
    ["1", "Numpad1"],
    ["2", "Numpad2"],
    [",", "NumpadDecimal"],
    ["3", "Numpad3"],
  ],
  "full-width digits": [
    ["１", ""],
    ["２", ""],
    ["。", "Period"],
    ["３", ""],
  ],
  "an input method that hides the key": [
    ["Process", "Digit1"],
    ["Process", "Digit2"],
    ["Process", "Digit0"],
    ["Process", "Digit3"],
  ],
  "a French layout": [
    ["&", "Digit1"],
    ["é", "Digit2"],
    ["à", "Digit0"],
    ['"', "Digit3"],
  ],
  "a Persian layout": [
    ["۱", "Digit1"],
    ["۲", "Digit2"],
    ["۰", "Digit0"],
    ["۳", "Digit3"],
  ],
};

test("digits arrive from other keyboards", async ({ app, context, page }) => {
  await app.open();
  await app.cell(1, 1).click();
  const browser = await context.newCDPSession(page);
  let typed = "";
  for (const [name, keys] of Object.entries(KEYBOARDS)) {
    for (const [key, code] of keys)
      await browser.send("Input.dispatchKeyEvent", { type: "keyDown", key, code });
    typed += "12.3";
    await test.step(name, () => app.expectLine(typed.padEnd(81, ".")));
  }
});

test("text that an input method composes is entered", async ({ app, context, page }) => {
  await app.open();
  await app.cell(1, 1).click();
  const browser = await context.newCDPSession(page);
  await browser.send("Input.imeSetComposition", { text: "５", selectionStart: 1, selectionEnd: 1 });
  await page.keyboard.insertText("５３。７");
  await app.expectLine(`53.7${EMPTY.slice(4)}`);
});

test("a typo is mended and the puzzle solved by keyboard alone", async ({ app, page }) => {
  async function tabTo(target) {
    const hasFocus = () => target.evaluate((element) => element.matches(":focus"));
    for (let presses = 0; presses < 40 && !(await hasFocus()); presses++)
      await page.keyboard.press("Tab");
    await expect(target).toBeFocused();
  }
  await app.open();
  await tabTo(app.cell(1, 1));
  await page.keyboard.type(MISTYPED);
  await tabTo(app.button("Change r9c8 to 7"));
  await page.keyboard.press("Enter");
  await app.expectLine(EASY);
  await expect(app.cell(9, 9)).toBeFocused();
  await tabTo(app.button("Solve"));
  await page.keyboard.press("Space");
  await app.expectLine(EASY_SOLUTION);
  const menu = page.getByRole("button", { name: "Menu" });
  await tabTo(menu);
  await page.keyboard.press("Enter");
  await expect(app.dialog).toBeVisible();
  await page.keyboard.press("Escape");
  await expect(menu).toBeFocused();
});

test.describe("on a touch screen", () => {
  test.use({ hasTouch: true, isMobile: true, viewport: PHONE });

  test("a digit is mended, a mark pencilled and a hint taken by touch alone", async ({ app }) => {
    const tap = async (...names) => {
      for (const name of names) await app.button(name).tap();
    };
    await app.open(MISTYPED);
    await app.cell(9, 8).tap();
    await tap("7", "Play", "Pencil");
    await app.cell(1, 3).tap();
    await tap("4", "Hint", "Show why", "Apply it");
    await expect(app.cell(1, 3)).toHaveAccessibleName(/pencil marks 4/);
    await expect(app.described(/your \d/)).toHaveCount(1);
  });
});
