// A press that puts something else under the finger must not press that too.
import { expect, PHONE, test } from "./support/fixtures.js";
import { EASY, EMPTY } from "./support/puzzles.js";
import { dialogButton } from "./support/variants.js";

test.use({ viewport: PHONE, hasTouch: true });

async function doubleTap(button) {
  await button.click({ trial: true });
  const { x, y, width, height } = await button.boundingBox();
  const tap = () => button.page().touchscreen.tap(x + width / 2, y + height / 2);
  // The page's timers stand still, so the gap is short however busy the machine is.
  await button.page().clock.pauseAt(Date.now() + 60_000);
  await tap();
  await tap();
  await button.page().clock.resume();
}

test.beforeEach(({ page }) => page.clock.install());

test("a double tap on Make a puzzle makes one", async ({ app, page }) => {
  // The puzzle is still being made when the second tap comes.
  await page.addInitScript(() => {
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (...args) {
      setTimeout(() => postMessage.apply(this, args), 50);
    };
  });
  await app.open(EASY);
  await app.menu("New puzzle");
  await doubleTap(dialogButton(app, "Make a puzzle"));
  await expect.poll(() => app.line()).not.toBe(EASY);
  await expect(app.status).toContainText("one solution");
  expect(await app.line()).toContain(".");
});

test("a double tap on Cancel leaves the count so far on show", async ({ app }) => {
  await app.open(`1${EMPTY.slice(1)}`);
  await app.menu("Count solutions");
  await expect(app.dialog).toContainText(/At least [1-9]/);
  await doubleTap(dialogButton(app, "Cancel"));
  await expect(app.dialog).toContainText("Stopped after");
  await dialogButton(app, "Done").click();
  await expect(app.dialog).toBeHidden();
});
