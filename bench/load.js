// A first visit to a classic puzzle on a slow link: bytes and seconds to the grid and to the verdict.
import { chromium } from "playwright-core";
import { launchOptions } from "../scripts/lib/chromium.js";
import { EASY } from "../tests/browser/support/puzzles.js";
import { serve } from "../tests/browser/support/server.js";
import { quantile } from "./lib/measure.js";
import { report, table } from "./lib/report.js";

/** Lighthouse's "slow 4G". The rate is in bytes a second. */
const LINK = { latency: 150, downloadThroughput: 1.6e6 / 8, uploadThroughput: 750e3 / 8 };
const ROUNDS = 3;

/** @type {Record<string, string>} */
const pages = {};
const site = await serve({ pages, isGzipped: true });
const browser = await chromium.launch(launchOptions());

/** Runs in the page. Settles with the times of the first givens and the verdict, and the shifts. */
function watch() {
  const seen = { start: performance.timeOrigin, grid: 0, verdict: 0, shift: 0 };
  new PerformanceObserver((shifts) => {
    for (const shift of shifts.getEntries()) seen.shift += Object(shift).value;
  }).observe({ type: "layout-shift", buffered: true });
  const look = () => {
    const board = document.querySelector("shudu-board")?.shadowRoot;
    const isShown = board
      ?.querySelector("[part~=given]")
      ?.checkVisibility({ visibilityProperty: true });
    if (isShown) seen.grid ||= Date.now();
    if (board?.querySelector("[data-verdict=unique]")) seen.verdict = Date.now();
    else requestAnimationFrame(look);
  };
  look();
  Object.assign(window, { seen });
}

/** @param {string} address */
async function visit(address) {
  const context = await browser.newContext({
    locale: "en-GB",
    viewport: { width: 390, height: 664 },
  });
  const page = await context.newPage();
  const session = await context.newCDPSession(page);
  await session.send("Network.enable");
  await session.send("Network.emulateNetworkConditions", { offline: false, ...LINK });
  await page.addInitScript(watch);
  /** When each file had arrived, a worker's included. @type {Promise<{ at: number, bytes: number }>[]} */
  const arrivals = [];
  context.on("requestfinished", (request) => {
    const { startTime, responseEnd } = request.timing();
    const size = request
      .response()
      .then((response) => Number(response?.headers()["content-length"]));
    if (request.url().startsWith("http"))
      arrivals.push(size.then((bytes) => ({ at: startTime + responseEnd, bytes })));
  });
  await page.goto(address, { waitUntil: "commit" });
  await page.waitForFunction(() => Object(window).seen.verdict);
  // By then, all that could shift has.
  await page.waitForLoadState("networkidle");
  const { start, grid, verdict, shift } = await page.evaluate(() => Object(window).seen);
  const files = await Promise.all(arrivals);
  await context.close();
  const kB = (/** @type {number} */ time) =>
    files.reduce((sum, { at, bytes }) => sum + (at <= time ? bytes / 1000 : 0), 0);
  const seconds = (/** @type {number} */ time) => (time - start) / 1000;
  return {
    gridKB: kB(grid),
    gridSeconds: seconds(grid),
    kB: kB(verdict),
    seconds: seconds(verdict),
    shift,
  };
}

/** @param {string} script */
function post(script) {
  const path = `/${script}.html`;
  pages[path] =
    `<!doctype html><link rel="icon" href="data:,"><meta name="viewport" content="width=device-width">
    <p>Above</p><script src="${site.url}${script}"></script><shudu-board puzzle="${EASY}"></shudu-board><p>Below</p>`;
  return site.origin + path;
}

/** @type {[name: string, address: string, toGrid?: number, toVerdict?: number][]} */
const VISITS = [
  ["shudu-board.js", post("shudu-board.js"), 70, 150],
  ["The page", `${site.url}#p=${EASY}`, 70, 150],
  ["shudu-widget.js", post("shudu-widget.js")],
];
for (const [name, address, toGrid, toVerdict] of VISITS) {
  /** @type {Awaited<ReturnType<typeof visit>>[]} */
  const rounds = [];
  while (rounds.length < ROUNDS) rounds.push(await visit(address));
  const median = (/** @type {keyof (typeof rounds)[0]} */ key) =>
    quantile(
      rounds.map((round) => round[key]),
      0.5,
    );
  report(`${name}: kB to the grid`, median("gridKB"), { most: toGrid });
  report(`${name}: seconds to the grid`, median("gridSeconds"));
  report(`${name}: kB to the verdict`, median("kB"), { most: toVerdict });
  report(`${name}: seconds to the verdict`, median("seconds"));
  report(`${name}: layout shift`, median("shift"), { most: 0.001 });
}
await Promise.all([browser.close(), site.stop()]);
console.table(table);
