import { violations } from "./support/axe.js";
import { expect, test } from "./support/fixtures.js";
import { EASY, EMPTY, MISTYPED } from "./support/puzzles.js";
import { watchWorkers, workerCounts } from "./support/workers.js";

const EMPTY_4 = ".".repeat(16);
const EMPTY_LATIN_5 = `${".".repeat(25)}&rules=latin`;

const status = (app) => app.dialog.getByRole("status");

async function lowerBound(app) {
  const [, digits] = /At least ([\d,]+)/.exec(await app.dialog.innerText());
  return Number(digits.replaceAll(",", ""));
}

test("a count is exact, whether there is one solution, none or many", async ({ app }) => {
  for (const [puzzle, total] of [
    [EASY, "Exactly 1 solution"],
    [MISTYPED, "No solution"],
    [`55${EASY.slice(2)}`, "No solution"],
    [EMPTY_4, "Exactly 288 solutions"],
  ]) {
    await app.open(puzzle);
    await app.expectLine(puzzle);
    await app.menu("Tools", "Count");
    await expect(status(app).getByText(total, { exact: true })).toBeVisible();
    await app.page.keyboard.press("Escape");
  }
});

test("the parts are shared among the workers, and a crash loses none", async ({ app, page }) => {
  await watchWorkers(page, { cores: 3, crashes: (_, calls) => calls === 5 });
  await app.open(EMPTY_LATIN_5);
  await app.menu("Tools", "Count");
  await expect(status(app)).toContainText("Exactly 161,280 solutions");
  expect(await workerCounts(page)).toEqual({ used: 4, alive: 0, crashes: 1 });
});

test("parts that stop early are split again, and nothing counts twice", async ({ app, page }) => {
  // A limit stands in for a slow machine: each of the first parts stops before its end.
  await page.addInitScript(() => {
    const { postMessage } = Worker.prototype;
    let calls = 0;
    Worker.prototype.postMessage = function (message) {
      if (message.name === "countSolutions" && ++calls <= 60)
        message.args[1].limit = calls % 2 ? 1 : 300;
      postMessage.call(this, message);
    };
  });
  await watchWorkers(page, { cores: 1 });
  await app.open(EMPTY_LATIN_5);
  await app.menu("Tools", "Count");
  await expect(status(app)).toContainText("Exactly 161,280 solutions");
  expect(await page.evaluate(() => window.workers.calls)).toBeGreaterThan(500);
});

test("an empty grid's bound grows, and stays a bound when cancelled", async ({ app, page }) => {
  await watchWorkers(page, { cores: 2 });
  await app.open();
  await app.menu("Tools", "Count");
  await expect.poll(() => lowerBound(app)).toBeGreaterThan(0);
  const early = await lowerBound(app);
  await expect.poll(() => lowerBound(app)).toBeGreaterThan(early);
  await expect(status(app)).not.toContainText("At least");
  await expect(app.dialog.getByRole("progressbar")).toBeVisible();
  await app.dialog.getByRole("button", { name: "Cancel" }).click();
  await expect(status(app)).toContainText(/At least [\d,]+ solutions\s+Stopped/);
  expect((await workerCounts(page)).alive).toBe(0);
  expect(await violations(page)).toEqual([]);
  await app.expectLine(EMPTY);
});

test("closing the dialog ends the workers", async ({ app, page }) => {
  await watchWorkers(page, { cores: 2 });
  await app.open();
  await app.menu("Tools", "Count");
  await expect.poll(async () => (await workerCounts(page)).alive).toBe(2);
  await page.keyboard.press("Escape");
  await expect.poll(async () => (await workerCounts(page)).alive).toBe(0);
});
