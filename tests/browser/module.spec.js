import { boardIn } from "./support/blog.js";
import { expect, test } from "./support/fixtures.js";
import { EASY, EASY_SOLUTION } from "./support/puzzles.js";

test("shudu/worker answers in a page, and a long count can be aborted", async ({ page, site }) => {
  await page.goto(`${site.url}licences.txt`);
  const answers = await page.evaluate(async (puzzle) => {
    const { count, solutions, solve } = await import("./shudu-worker.mjs");
    const controller = new AbortController();
    const long = count(".".repeat(81), { signal: controller.signal }).catch(({ name }) => name);
    const { solution } = await solve(puzzle);
    controller.abort();
    return [solution, await long, (await solutions(puzzle).next()).value];
  }, EASY);
  expect(answers).toEqual([EASY_SOLUTION, "AbortError", EASY_SOLUTION]);
});

for (const entries of [["widget"], ["board", "widget"]]) {
  test(`a board has every part with shudu/${entries.join(" and ")}`, async ({ page, site }) => {
    const scripts = entries.map(
      (name) => `<script type="module" src="shudu-${name}.mjs"></script>`,
    );
    const body = `<!doctype html>${scripts.join("")}<shudu-board puzzle="1.....2..3.....4"></shudu-board>`;
    await page.route(`${site.url}app.html`, (route) =>
      route.fulfill({ contentType: "text/html", body }),
    );
    await page.goto(`${site.url}app.html`);
    const board = boardIn(page);
    await board.expectUnique();
    await board.press("Solve");
    await board.expectLine("1243342143122134");
  });
}
