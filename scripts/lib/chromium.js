// Finds a Chromium for the tests and benchmarks. Run directly, it prints the path or fails.
import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

/** @returns {string | undefined} */
export function findChromium() {
  const places = [
    // The same engine with no window, which opens a page in half the time.
    "chromium-headless-shell",
    "chromium",
    "chromium-browser",
    "google-chrome",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    chromium.executablePath(),
  ];
  const chosen = process.env.SHUDU_CHROMIUM;
  return (chosen ? [chosen] : places)
    .map((name) => (existsSync(name) ? name : locate(name)))
    .find((path) => path && spawnSync(path, ["--version"]).status === 0);
}

/** @param {string} name */
function locate(name) {
  return spawnSync("which", [name], { encoding: "utf8" }).stdout?.trim();
}

/** Options for Playwright's `chromium.launch`, with the browser's own traffic turned off. */
export function launchOptions() {
  return {
    executablePath: findChromium(),
    args: [
      "--disable-background-networking",
      "--disable-component-update",
      "--disable-sync",
      "--no-pings",
      "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost",
    ],
  };
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const path = findChromium();
  if (path) console.log(path);
  else process.exitCode = 1;
}
