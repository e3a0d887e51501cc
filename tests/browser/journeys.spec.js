// A second puzzle after the first, a slip and its correction, and what the page says of them.
import { readFileSync } from "node:fs";
import { boardIn, expect, test } from "./support/blog.js";
import { SMALL_PHONE } from "./support/fixtures.js";
import { photoOf, printed } from "./support/pictures.js";
import { EASY, EASY_SOLUTION, EMPTY, LATIN } from "./support/puzzles.js";
import {
  dialogButton,
  documentOf,
  downloadBy,
  EXAMPLES,
  openDocument,
  rulesButton,
} from "./support/variants.js";

test.describe("one puzzle and another", () => {
  test("a file opened after a Latin square is classic", async ({ app }) => {
    await app.open(`${LATIN}&rules=latin`);
    await app.drop("next.sdk", readFileSync("tests/data/formats/sdk-plain.sdk"));
    await expect(rulesButton(app)).toHaveText("9×9 Classic");
  });

  test("boxes chosen for an empty board apply to a paste", async ({ app }) => {
    await app.open(".".repeat(36));
    await app.menu("Size and rules");
    await dialogButton(app, "3×2").click();
    await dialogButton(app, "Close").click();
    await app.paste(`1${".".repeat(12)}1${".".repeat(22)}`);
    await expect(app.described(/breaks a rule/)).toHaveCount(2);
  });

  test("other rules are offered where they give one solution", async ({ app }) => {
    await app.open(EXAMPLES.diagonal.givens);
    await app.press("Use Diagonal rules");
    await expect(app.status).toContainText("Exactly one solution");
    await app.open(`${EASY}&rules=windoku`);
    await app.press("Use Classic rules");
    await expect(rulesButton(app)).toHaveText("9×9 Classic");
  });

  test("a killer outlasts a change of rules, and its cages come back", async ({ app, page }) => {
    await openDocument(app, EXAMPLES.killer);
    await app.menu("Size and rules");
    await dialogButton(app, "Classic").click();
    await dialogButton(app, "Jigsaw").click();
    await page.reload();
    await app.menu("Saved");
    await expect(app.dialog.getByRole("button", { name: /9×9 Killer/ })).toHaveCount(1);
    await dialogButton(app, "Close").click();
    await app.menu("Size and rules");
    await dialogButton(app, "3×3").click();
    await dialogButton(app, "Killer").click();
    await dialogButton(app, "Close").click();
    expect(await documentOf(app)).toEqual(EXAMPLES.killer);
  });

  test("a jigsaw's regions come back with its rule", async ({ app }) => {
    await openDocument(app, EXAMPLES.jigsaw);
    await app.menu("Size and rules");
    await dialogButton(app, "Latin square").click();
    await dialogButton(app, "Jigsaw").click();
    await app.press("Done");
    expect(await documentOf(app)).toEqual(EXAMPLES.jigsaw);
  });

  test("in Play the main button is Hint, and a slip on Solve is taken back", async ({ app }) => {
    await app.open(`${EASY}&entries=${"001".padEnd(81, "0")}`);
    await expect(app.element.locator(".actions .main")).toHaveText("Hint");
    await app.press("Solve");
    await app.expectLine(EASY_SOLUTION);
    await app.press("Hide the solution");
    await app.expectLine(`531${EASY.slice(3)}`);
  });

  test("saved puzzles are exported, and come back from a dropped file", async ({ app, page }) => {
    await app.open(EASY);
    await app.menu("Saved");
    const { name, bytes } = await downloadBy(app, "Export all");
    await page.evaluate(() => localStorage.clear());
    await app.open();
    await app.drop(name, bytes);
    await expect(app.dialog).toContainText("1 puzzle was added");
    await app.dialog.getByRole("button", { name: /Not started/ }).click();
    await app.expectLine(EASY);
  });
});

test.describe("keys", () => {
  test("Skip passes a given, and Erase takes back the digit just typed", async ({ app }) => {
    await app.open(EASY);
    await app.cell(1, 1).click();
    for (const key of ["2", "Erase", "Skip", "Skip", "4"]) await app.press(key);
    await app.expectLine(`.34${EASY.slice(3)}`);
  });

  test("Space skips a cell after a click on Clear, or on the menu", async ({ app, page }) => {
    await app.open(EASY);
    await app.press("Clear");
    await page.keyboard.type(" 1");
    await app.menu("Play a puzzle", "Examples");
    await dialogButton(app, "Close").click();
    await page.keyboard.type(" 2");
    await app.expectLine(".1.2".padEnd(81, "."));
  });

  test("Undo in the walkthrough leaves the player's digits alone", async ({ app, page }) => {
    await app.open(`${EASY}&mode=play`);
    await app.cell(1, 3).click();
    await app.press("4");
    await app.menu("Steps");
    await expect(app.button("Next step")).toBeVisible();
    await expect(app.button("Undo")).toHaveCount(0);
    await page.keyboard.press("Control+z");
    await app.press("Done");
    await app.expectLine(`534${EASY.slice(3)}`);
  });

  test("Back closes a dialog, and with none open leaves the page", async ({ app, page, site }) => {
    await page.goto(`${site.url}licences.txt`);
    await app.open(EASY);
    await app.menu("Size and rules");
    await dialogButton(app, "Latin square").click();
    await page.evaluate(() => history.back());
    await expect(app.dialog).toBeHidden();
    await expect(rulesButton(app)).toHaveText("9×9 Latin square");
    await app.menu("Play a puzzle", "Examples");
    await dialogButton(app, "Close").click();
    await page.evaluate(() => history.back());
    await expect(page).toHaveURL(/licences\.txt$/);
  });
});

test.describe("what is said", () => {
  test("no tick approves a wrong digit", async ({ app }) => {
    await app.open(`${EASY}&entries=${"001".padEnd(81, "0")}`);
    await app.expectUnique();
    await expect(app.status.locator(".good")).toHaveCount(0);
    await app.press("Check");
    await expect(app.status.locator(".headline.bad")).toHaveText("1 of your digits is wrong");
    await app.press("Take it out");
    await app.expectLine(EASY);
  });

  test("Solve passes no filling of an empty grid off as the answer", async ({ app }) => {
    await app.open();
    await app.press("Solve");
    await expect(app.status).toContainText("Solution 1 of at least 1,000");
    await app.press("Done");
    await app.expectLine(EMPTY);
    await app.type("7");
    await expect(app.cell(1, 1)).toHaveAccessibleName(/given 7/);
  });

  test("a link opens in Play, and one with progress holds a revealed digit", async ({ app }) => {
    await app.open(EASY);
    await app.menu("Share and print");
    await expect(app.dialog.getByLabel("A link to the puzzle")).toHaveValue(/&mode=play$/);
    await dialogButton(app, "Close").click();
    await app.press("Play");
    await app.cell(1, 3).click();
    await app.press("Reveal");
    await app.expectLine(`534${EASY.slice(3)}`);
    await app.menu("Share and print");
    await app.dialog.getByLabel("Include my digits").check();
    await expect(app.dialog.getByLabel("A link to the puzzle")).toHaveValue(/&entries=0040/);
  });

  test("a board without Hint names no technique", async ({ blog, script, page }) => {
    await blog(`${script}<shudu-board puzzle="${EASY}" hide="hint"></shudu-board>`);
    await boardIn(page).press("How hard is it?");
    await expect(boardIn(page).status.locator(".detail")).toHaveText("Easy.");
  });
});

test.describe("a first visit on a phone", () => {
  test.use({ hasTouch: true, isMobile: true, viewport: SMALL_PHONE });
  const SCREENS = [SMALL_PHONE, { width: 844, height: 340 }, { width: 667, height: 331 }];

  test("a photo reaches a hint in three taps", async ({ app, browser, page }) => {
    const buffer = await photoOf(browser, printed(EASY));
    await app.open();
    const chooser = page.waitForEvent("filechooser");
    await app.button("Photo").tap();
    // Safari may collect an input that is in no document, while its picker is open.
    expect(await (await chooser).element().evaluate((input) => input.isConnected)).toBe(true);
    await (await chooser).setFiles({ name: "photo.jpg", mimeType: "image/jpeg", buffer });
    await app.expectLine(EASY);
    await app.button("Hint").tap();
    await expect(app.button("Show why")).toBeVisible();
  });

  test("today's puzzle is in play in two", async ({ app }) => {
    await app.open();
    await app.button("Play a puzzle").tap();
    await dialogButton(app, "Today’s puzzle").tap();
    await app.expectPlaying();
    await expect(app.element).toContainText("Daily Sudoku");
  });

  test("everything is on the screen, upright or on its side", async ({ app, page }) => {
    await app.open();
    await expect(app.status).not.toContainText("drop");
    const overflow = () =>
      page.evaluate(({ scrollHeight, scrollWidth } = document.documentElement) => [
        scrollWidth - innerWidth,
        scrollHeight - innerHeight,
      ]);
    for (const puzzle of [undefined, `${EASY}&mode=play`]) {
      await app.open(puzzle);
      for (const screen of SCREENS) {
        await page.setViewportSize(screen);
        await expect.poll(overflow).toEqual([0, 0]);
        await expect(app.button(puzzle ? "Hint" : "Photo")).toBeInViewport({ ratio: 1 });
        expect((await app.cell(1, 1).boundingBox()).width).toBeGreaterThan(32);
      }
    }
  });
});
