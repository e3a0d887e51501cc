// A post with twenty diagrams, beside a post with one, on the built site in Chromium.
import { chromium } from "playwright-core";
import { launchOptions } from "../scripts/lib/chromium.js";
import { HARD } from "../tests/browser/support/puzzles.js";
import { serve } from "../tests/browser/support/server.js";
import { quantile } from "./lib/measure.js";
import { report, table } from "./lib/report.js";

const ROUNDS = 5;
const STEPS = ["xy-wing", "pointing", "skyscraper", "naked-pair", "xy-chain"];

/** @param {number} count */
function post(count) {
  const board = (/** @type {unknown} */ _, /** @type {number} */ index) =>
    `<shudu-board view="diagram" puzzle="${HARD}" step="${STEPS[index % STEPS.length]}"></shudu-board>`;
  const boards = Array.from({ length: count }, board).join("");
  return {
    body: `<!doctype html><script async src="${site.url}shudu-board.js"></script>${boards}`,
  };
}

/** Runs in the page: when the last diagram has been drawn. */
function finishTime() {
  const boards = [...document.querySelectorAll("shudu-board")];
  const isDrawn = (/** @type {Element} */ board) => board.shadowRoot?.querySelector(".diagram");
  return boards.every(isDrawn) && document.body.offsetHeight && performance.now();
}

const site = await serve();
const blog = await serve({ pages: { "/1.html": post(1), "/20.html": post(20) } });
const browser = await chromium.launch(launchOptions());
/** @type {Record<string, number[]>} */
const times = { 1: [], 20: [] };
for (let round = 0; round < ROUNDS; round++) {
  for (const count in times) {
    const page = await browser.newPage();
    await page.goto(`${blog.origin}/${count}.html`, { waitUntil: "domcontentloaded" });
    times[count].push(Number(await (await page.waitForFunction(finishTime)).jsonValue()));
    await page.close();
  }
}
await Promise.all([browser.close(), site.stop(), blog.stop()]);

const [one, twenty] = [quantile(times[1], 0.5), quantile(times[20], 0.5)];
report("One diagram, from a cold start (ms)", one);
report("Twenty diagrams (ms)", twenty);
report("Twenty over one", twenty / one, { most: 5 });
console.table(table);
