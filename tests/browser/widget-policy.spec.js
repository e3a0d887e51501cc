// The element under a host's Content Security Policy.
import { readFileSync } from "node:fs";
import { boardIn, expect, test } from "./support/blog.js";
import { EASY, EASY_SOLUTION } from "./support/puzzles.js";

const BOARD = `<shudu-board puzzle="${EASY}"><a href="#">Play it elsewhere</a></shudu-board>`;
const KILLER = `<shudu-board puzzle='${readFileSync("tests/data/slow-killer.json")}'></shudu-board>`;

const policy = (site, more) => ({
  "content-security-policy": `default-src 'none'; img-src data:; script-src ${site.origin} ${more}`,
});

/** Makes each reading of the clock `window.stride` ms later, so that any search runs out of time. */
function hurryClock(stride) {
  window.stride = stride;
  let now = 0;
  performance.now = () => {
    now += window.stride;
    return now;
  };
}

test("a strict policy needs only wasm and blob workers, and is never violated", async ({
  blog,
  script,
  site,
  page,
}) => {
  await page.addInitScript(() => {
    window.violations = [];
    addEventListener("securitypolicyviolation", (event) =>
      window.violations.push(event.violatedDirective),
    );
  });
  await blog(script + BOARD, policy(site, "'wasm-unsafe-eval'; worker-src blob:"));
  const board = boardIn(page);
  await board.press("Solve");
  await board.expectLine(EASY_SOLUTION);
  const { width, height } = await board.cell(1, 1).boundingBox();
  expect(width).toBeCloseTo(height, 0);
  await expect.poll(() => page.workers()).toHaveLength(1);
  expect(await page.evaluate(() => window.violations)).toEqual([]);
});

test("where wasm is blocked, the board names the directive", async ({
  blog,
  script,
  site,
  page,
}) => {
  await blog(script + BOARD, policy(site, ""));
  await expect(page.getByRole("alert")).toContainText("'wasm-unsafe-eval' to script-src");
  await expect(page.getByText("Play it elsewhere")).toBeVisible();
});

for (const [cause, more] of [
  ["worker-src", ""],
  [
    "Trusted Types",
    "; worker-src blob:; require-trusted-types-for 'script'; trusted-types lit-html",
  ],
]) {
  test(`where ${cause} blocks workers, hints and Solve still work`, async ({
    blog,
    script,
    site,
    page,
  }) => {
    // Trusted Types also forbid adding a script, so such a host needs the single file.
    const tag = more ? script.replace("shudu-board.js", "shudu-widget.js") : script;
    await blog(tag + BOARD, policy(site, `'wasm-unsafe-eval' ${more}`));
    const board = boardIn(page);
    await board.expectUnique();
    await board.press("Hint");
    await expect(board.status).toContainText(/look/i);
    await board.press("Solve");
    await board.expectLine(EASY_SOLUTION);
    expect(page.workers()).toHaveLength(0);
  });
}

test("with no worker, a long search says that time is up, and can be given more", async ({
  blog,
  script,
  site,
  page,
}) => {
  await page.addInitScript(hurryClock, 30_000);
  await blog(script + KILLER, policy(site, "'wasm-unsafe-eval'"));
  const board = boardIn(page);
  await expect(board.status).toContainText("Out of time");
  // Time stands still until the verdict is in, and then runs out again for the rating.
  await board.element.evaluate(({ shadowRoot }) => {
    const get = () => (shadowRoot.querySelector("[data-verdict=unique]") ? 30_000 : 0);
    Object.defineProperty(window, "stride", { get });
  });
  await board.press("Keep searching");
  await board.expectUnique();
  await board.press("Solve");
  await expect.poll(() => board.line()).toMatch(/^\d{81}$/);
  await expect(board.described(/breaks a rule/)).toHaveCount(0);
});
