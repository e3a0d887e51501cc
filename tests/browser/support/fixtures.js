import { test as base, expect } from "@playwright/test";
import { Board } from "./board.js";
import { serve } from "./server.js";

export { expect };

export const PHONE = { width: 390, height: 844 };
/** What Safari leaves of that phone between its bars. */
export const SMALL_PHONE = { width: 390, height: 664 };

/** The page's board, with the shell round it. */
export class App extends Board {
  constructor(page, url) {
    super(page.locator("shudu-board").first());
    this.url = url;
    this.dialog = page.getByRole("dialog");
  }

  /** Opens the page, on a puzzle if one is given, as `<line>` or `<line>&rules=latin`. */
  async open(puzzle) {
    await this.page.goto(puzzle ? `${this.url}#p=${puzzle}` : this.url);
    await expect(this.cells.first()).toBeVisible();
  }

  /** Opens an item of the menu, and then chooses each of the other names in its dialog. */
  async menu(...names) {
    await this.page.getByRole("button", { name: "Menu", exact: true }).click();
    for (const name of names) await this.choose(name);
  }

  /** Presses one of the dialog's buttons, or opens one of its folds. */
  async choose(name) {
    const fold = this.dialog.locator("summary").getByText(name, { exact: true });
    await this.dialog.getByRole("button", { name, exact: true }).or(fold).click();
    await this.partArrived();
  }

  partArrived() {
    return expect(this.page.locator("body.waiting")).toHaveCount(0);
  }
}

export const test = base.extend({
  site: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from it.
    async ({}, use) => {
      const site = await serve();
      await use(site);
      await site.stop();
    },
    { scope: "worker" },
  ],

  /** The origins that a test may reach. Every test fails on any other, or on an uncaught error. */
  origins: [
    async ({ context, site }, use) => {
      const origins = new Set([site.origin]);
      const requests = [];
      const errors = [];
      context.on("request", (request) => requests.push(new URL(request.url())));
      context.on("weberror", (error) => errors.push(error.error().message));
      await use(origins);
      const isStray = (url) => url.protocol.startsWith("http") && !origins.has(url.origin);
      expect(requests.filter(isStray).map(String)).toEqual([]);
      expect(errors).toEqual([]);
    },
    { auto: true },
  ],

  app: ({ page, site }, use) => use(new App(page, site.url)),
});
