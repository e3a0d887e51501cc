import { Board } from "./board.js";
import { test as base } from "./fixtures.js";
import { serve } from "./server.js";

export { expect } from "./fixtures.js";

export const test = base.extend({
  /** Which widget is under test. playwright.config.js runs the widget's tests with both. */
  widget: ["shudu-board.js", { option: true }],

  /** The tag that loads the widget from the site's origin, which sends no CORS headers. */
  script: ({ site, widget }, use) => use(`<script src="${site.url}${widget}"></script>`),

  /** `blog(body, headers)` opens a post on an origin of its own, and returns its address. */
  blog: async ({ page, origins }, use) => {
    const pages = {};
    const host = await serve({ pages });
    origins.add(host.origin);
    await use(async (body, headers) => {
      const path = `/post-${Object.keys(pages).length}.html`;
      pages[path] = {
        body: `<!doctype html><title>A post</title><link rel="icon" href="data:,">${body}`,
        headers,
      };
      await page.goto(host.origin + path);
      return host.origin + path;
    });
    await host.stop();
  },
});

/** A board of a page or a frame, counted from 0. */
export const boardIn = (scope, index = 0) => new Board(scope.locator("shudu-board").nth(index));

/** Sets a board's `puzzle` property, as a host's script would. */
export const setPuzzle = (board, puzzle) =>
  board.element.evaluate((element, value) => Object.assign(element, value), { puzzle });

/** Types a digit into a cell. */
export async function enter(board, row, column, digit) {
  await board.cell(row, column).click();
  await board.page.keyboard.press(`${digit}`);
}

/** A line with some cells changed, by index. */
export const changed = (line, changes) => Object.assign([...line], changes).join("");
