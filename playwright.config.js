import { defineConfig } from "@playwright/test";
import { launchOptions } from "./scripts/lib/chromium.js";

const launch = launchOptions();
// Repainting part of a tile shades rounded corners differently, and tests compare exact pixels.
launch.args.push("--disable-partial-raster");

export default defineConfig({
  testDir: "tests/browser",
  fullyParallel: true,
  forbidOnly: true,
  workers: "100%",
  timeout: 90_000,
  expect: { timeout: 20_000 },
  reporter: "list",
  projects: [
    { name: "in parts" },
    {
      name: "in one file",
      testMatch: /(widget|widget-policy|widget-progress|promises)\.spec/,
      use: { widget: "shudu-widget.js" },
    },
  ],
  use: {
    launchOptions: launch,
    locale: "en-GB",
    viewport: { width: 1280, height: 800 },
    // Tests of offline use allow them. Elsewhere one would answer the requests that a test routes.
    serviceWorkers: "block",
  },
});
