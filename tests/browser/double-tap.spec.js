// A press that puts something else under the finger must not press that too.
import { expect, SMALL_PHONE, test } from "./support/fixtures.js";
import { photoOf, printed } from "./support/pictures.js";
import { EASY, EASY_SOLUTION, EMPTY, LATIN, MISTYPED } from "./support/puzzles.js";
import { dialogButton, EXAMPLES, openDocument } from "./support/variants.js";

test.use({ viewport: SMALL_PHONE, hasTouch: true });

/** Runs in the page: notes each click on something that acts, and each press on a backdrop. */
function notePresses() {
  window.presses = [];
  const note = (selector) => (event) => {
    const target = event.composedPath().find((node) => node.matches?.(selector));
    if (target) window.presses.push(target.ariaLabel ?? target.textContent.trim());
  };
  addEventListener("click", note("button, summary, label, a, [role=gridcell]"), true);
  addEventListener("mousedown", note("dialog:hover:not(:has(:hover))"), true);
}

test.beforeEach(async ({ page }) => {
  await page.clock.install();
  await page.addInitScript(notePresses);
});

/** Taps twice in one place, and holds the page to one press. */
async function doubleTap(button) {
  const page = button.page();
  await button.click({ trial: true });
  const { x, y, width, height } = await button.boundingBox();
  // The page's timers stand still, so the gap is short however busy the machine is.
  await page.clock.pauseAt(await page.evaluate(() => Date.now() + 1000));
  await page.evaluate(() => window.presses.splice(0));
  await page.touchscreen.tap(x + width / 2, y + height / 2);
  await page.touchscreen.tap(x + width / 2 + 4, y + height / 2 - 4);
  expect(await page.evaluate(() => window.presses)).toHaveLength(1);
  await page.clock.resume();
  await page.clock.runFor(500);
}

const onBoard = async (board, name) => doubleTap(await board.reach(name));

test("in play: a hint's stages, Reveal, Take it out, Fill marks, Solve and Clear", async ({
  app,
  page,
}) => {
  await app.open(`${EASY}&mode=play`);
  await onBoard(app, "Hint");
  await onBoard(app, "Show why");
  await expect(app.described(/your \d/)).toHaveCount(0);
  await onBoard(app, "Apply it");
  await expect(app.described(/your \d/)).toHaveCount(1);
  await app.press("Undo");
  await app.cell(1, 3).click();
  await page.keyboard.press("1");
  await onBoard(app, "Check");
  await onBoard(app, "Take it out");
  await app.expectLine(EASY);
  await onBoard(app, "Reveal");
  await onBoard(app, "Fill marks");
  await app.expectLine(`534${EASY.slice(3)}`);
  await onBoard(app, "Solve");
  await app.expectLine(EASY_SOLUTION);
  await onBoard(app, "Hide the solution");
  await onBoard(app, "Clear");
  await app.expectLine(EASY);
});

test("while entering: a repair, Solve, the steps and Clear", async ({ app }) => {
  await app.open(MISTYPED);
  await doubleTap(app.element.getByRole("button", { name: /r9c8/ }).first());
  await app.expectLine(EASY);
  await onBoard(app, "Solve");
  await onBoard(app, "Hide the solution");
  await app.menu("Steps");
  await app.press("Next step");
  await onBoard(app, "Play from here");
  await app.menu("Steps");
  await app.press("All steps");
  await onBoard(app, "Apply it");
  await app.press("Done");
  await expect(app.described(/your \d/)).toHaveCount(2);
  await onBoard(app, "Edit the puzzle");
  await onBoard(app, "Clear");
  await app.expectLine(EMPTY);
});

test("in the workspace: Make minimal, Make unique and a cage's bin", async ({ app }) => {
  const underMore = async (name) => {
    await doubleTap(app.button("More"));
    await doubleTap(app.button(name));
  };
  await app.open(`1${EMPTY.slice(1)}`);
  await app.menu("Size and rules", "Set a puzzle");
  await underMore("Make unique");
  await expect(app.status).toContainText("Exactly one solution");
  await app.open(EASY);
  await app.expectLine(EASY);
  await app.menu("Size and rules", "Set a puzzle");
  await underMore("Make minimal");
  await expect(app.status).toContainText(/Removed \d+ givens/);
  await openDocument(app, EXAMPLES.killer);
  await app.menu("Size and rules", "Edit cages");
  const caged = app.described(/adding up to/);
  const count = await caged.count();
  await app.cell(1, 1).click();
  await doubleTap(app.element.getByRole("button", { name: /^Delete/ }));
  await expect.poll(() => caged.count()).toBeLessThan(count);
});

test("in a photo's review, one doubt is settled", async ({ app, browser, page }) => {
  const cutOff = `<div style="position: fixed; left: 200px; top: -36px; background: #eee">${printed(EASY)}</div>`;
  const buffer = await photoOf(browser, cutOff, { isAskew: false });
  await app.open();
  const chooser = page.waitForEvent("filechooser");
  await app.press("Photo");
  await (await chooser).setFiles({ name: "photo.jpg", mimeType: "image/jpeg", buffer });
  const doubtful = app.described(/may be misread/);
  await expect(doubtful).toHaveCount(9);
  await doubleTap(app.element.getByRole("button", { name: /is right|It is empty/ }));
  await expect(doubtful).toHaveCount(8);
});

test("in dialogs: cages, a save's bin and a file's answers", async ({ app }) => {
  await openDocument(app, EXAMPLES.killer);
  await app.menu("Size and rules");
  await doubleTap(dialogButton(app, "Classic"));
  await expect(app.described(/adding up to/)).toHaveCount(0);
  await app.choose("Close");
  for (const name of ["one.txt", "two.txt"]) {
    await app.drop(name, name === "one.txt" ? `${EASY}\n${EASY}` : `${MISTYPED}\n${EASY}`);
    await expect(app.dialog).toContainText(`Finished “${name}”`);
    await app.choose("Close");
  }
  await app.menu("Tools");
  await doubleTap(dialogButton(app, "Remove the answers to “one.txt”"));
  await expect(app.dialog).toContainText("two.txt");
  await app.choose("Close");
  await app.menu("Saved");
  const bins = dialogButton(app, "Delete");
  const count = await bins.count();
  await doubleTap(bins.last());
  await expect(bins).toHaveCount(count - 1);
  await doubleTap(dialogButton(app, "Undo delete"));
  await expect(bins).toHaveCount(count);
});

test("a button that turns into Cancel, or back, is pressed once", async ({ app, page }) => {
  await page.addInitScript(() => Object.assign(window, { print() {} }));
  await app.open(`1${EMPTY.slice(1)}`);
  await app.menu("Tools");
  await doubleTap(dialogButton(app, "Count"));
  await expect(app.dialog).toContainText(/At least [1-9]/);
  await doubleTap(dialogButton(app, "Cancel"));
  await expect(app.dialog).toContainText("Stopped after");
  await app.choose("Close");
  await app.menu("Share and print", "Book");
  await doubleTap(dialogButton(app, "Make and print 6 puzzles"));
  await doubleTap(dialogButton(app, "Discard these"));
  await expect(dialogButton(app, "Make and print 6 puzzles")).toBeVisible();
  await app.choose("Close");
  await app.menu("Play a puzzle");
  await doubleTap(dialogButton(app, "New puzzle"));
  await app.expectPlaying();
});

test("each of several quick taps on the pad or on Undo counts", async ({ app, page }) => {
  await app.open();
  await page.clock.pauseAt(await page.evaluate(() => Date.now() + 1000));
  for (const name of ["1", "Skip", "Skip", "2", "3", "Undo", "Undo"]) {
    const { x, y } = await app.button(name).boundingBox();
    await page.touchscreen.tap(x + 15, y + 15);
  }
  await app.expectLine(`1${EMPTY.slice(1)}`);
});

test("a choice that arrives under a held finger is not taken", async ({ app, page }) => {
  const held = [];
  await page.route("**/parts/*other-rules*", (route) => held.push(route));
  await app.open(LATIN);
  const first = app.element.locator(".offers > button").first();
  await expect.poll(() => held.length).toBe(1);
  await first.hover();
  await page.mouse.down();
  await held[0].continue();
  await expect(first).toHaveText(/Latin square/);
  await page.mouse.up();
  expect(await page.evaluate(() => window.presses)).toEqual([]);
});
