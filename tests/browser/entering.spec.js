import { expect, PHONE, test } from "./support/fixtures.js";
import { EASY, EMPTY, LATIN } from "./support/puzzles.js";

const padded = (start) => start.padEnd(81, ".");

test("0, a dot and a space skip a cell, and Backspace steps back", async ({ app, page }) => {
  await app.open();
  await page.keyboard.type("102.3 45");
  await app.expectLine(padded("1.2.3.45"));
  await page.keyboard.press("Backspace");
  await page.keyboard.press("ArrowDown");
  await page.keyboard.type("9");
  await app.expectLine(padded("1.2.3.4.........9"));
  await expect(app.cell(2, 9)).toBeFocused();
});

test("the pad enters digits on a phone, and stays still as the verdict changes", async ({
  app,
  page,
}) => {
  await page.setViewportSize(PHONE);
  await app.open();
  const before = await app.button("5").boundingBox();
  for (const key of ["5", "Skip", "3", "7", "Erase", "5"]) await app.press(key);
  await app.expectLine(padded("5.35"));
  await expect(app.status).toContainText("clash");
  expect(await app.button("5").boundingBox()).toEqual(before);
  await expect(app.button("Solve")).toBeInViewport({ ratio: 1 });
});

test("a line or nine rows can be pasted", async ({ app }) => {
  await app.open();
  await app.paste(EASY);
  await app.expectLine(EASY);
  await app.paste(LATIN.replace(/.{9}/g, "$&\r\n"));
  await app.expectLine(LATIN);
});

test("an unreadable paste says why, and leaves the board as it was", async ({ app }) => {
  await app.open(EASY);
  await app.paste(EASY.slice(1));
  await expect(app.status).toContainText("80");
  await app.expectLine(EASY);
});

test("work survives a reload, also after a link", async ({ app, page }) => {
  await app.open(EASY);
  await app.type("1");
  await page.reload();
  await app.expectLine(`1${EASY.slice(1)}`);
});

test("a cleared puzzle is still among the saved ones", async ({ app, page }) => {
  await app.open(EASY);
  await app.press("Clear");
  await page.reload();
  await app.expectLine(EMPTY);
  await app.menu("Saved");
  await app.dialog.getByRole("button", { name: /Not started/ }).click();
  await app.expectLine(EASY);
});

test("the Latin square is among the examples", async ({ app }) => {
  await app.open();
  await app.menu("Play a puzzle", "Examples");
  await app.dialog.getByRole("button", { name: /Latin square/ }).click();
  await app.expectLine(LATIN);
  await expect(app.status).toContainText("one solution");
});

test.describe("in a Chinese browser", () => {
  test.use({ locale: "zh-CN" });

  test("the page is in Chinese, and a switch to English is kept", async ({ app, page }) => {
    await app.open(EASY);
    await expect(app.status).toContainText("唯一解");
    await page.getByRole("button", { name: "菜单" }).click();
    await page.getByRole("button", { name: "English" }).click();
    await page.reload();
    await expect(app.status).toContainText("one solution");
  });
});

test("a browser without SIMD is told so", async ({ app, page }) => {
  await page.addInitScript(() => {
    WebAssembly.validate = () => false;
  });
  await page.goto(app.url);
  await expect(page.getByRole("alert")).toContainText("too old");
});
