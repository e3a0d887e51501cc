// The main flows, with real clicks and keys, in each browser engine that is installed.
import assert from "node:assert/strict";
import { join } from "node:path";
import { after, before, describe, test } from "node:test";
import { pathToFileURL } from "node:url";
import { EASY, EASY_SOLUTION } from "../browser/support/puzzles.js";
import { DIST, serve } from "../browser/support/server.js";
import { ENGINES, until } from "./drivers.js";

/** Runs in the page: the board's digits and status, and the centre of a button or the first cell. */
function look(buttonName) {
  const root = document.querySelector("shudu-board")?.shadowRoot;
  const cells = [...(root?.querySelectorAll("[role=gridcell]") ?? [])];
  if (!cells.length) return null;
  const buttons = [...root.querySelectorAll("button")];
  const target = buttonName ? buttons.find((it) => it.textContent.trim() === buttonName) : cells[0];
  if (!target) return null;
  if (buttonName) target.scrollIntoView({ block: "center" });
  const { x, y, width, height } = target.getBoundingClientRect();
  const centre = { x: Math.round(x + width / 2), y: Math.round(y + height / 2) };
  // For a moment after a press, the guard against double taps lies over the button.
  if (buttonName && !target.contains(root.elementFromPoint(centre.x, centre.y))) return null;
  return {
    line: cells.map((cell) => cell.textContent || ".").join(""),
    status: root.querySelector("[role=status]").textContent,
    centre,
    width,
    height,
  };
}

function boardIn(browser) {
  const see = (name = "") => until(() => browser.evaluate(look, name), "the board");
  return {
    see,
    press: async (name) => browser.click((await see(name)).centre),
    says: (text) => until(async () => (await see()).status.includes(text), `the status "${text}"`),
    shows: (line) => until(async () => (await see()).line === line, `the grid ${line}`),
  };
}

for (const { name, isInstalled, start } of ENGINES) {
  const skip = !isInstalled && !process.env.SHUDU_ALL_BROWSERS && `${name} is not installed`;
  describe(name, { skip }, () => {
    let browser;
    let board;
    let site;
    let blog;

    before(async () => {
      site = await serve();
      const post = `<!doctype html><html lang="en"><script src="${site.url}shudu-board.js"></script>
        <shudu-board puzzle="${EASY}"></shudu-board>`;
      blog = await serve({ pages: { "/post.html": post } });
      browser = await start();
      board = boardIn(browser);
    });
    after(() => Promise.all([browser?.close(), site.stop(), blog.stop()]));

    async function solves() {
      await board.says("one solution");
      assert.equal((await board.see()).line, EASY);
      await board.press("Solve");
      await board.shows(EASY_SOLUTION);
    }

    test("a puzzle is entered and solved", async () => {
      await browser.goto(site.url);
      const { width, height, centre } = await board.see();
      assert.ok(width > 20 && Math.abs(width - height) < 1, `A cell is ${width} by ${height}.`);
      await browser.click(centre);
      await browser.type(EASY);
      await solves();
    });

    test("the widget gives a hint and solves, from another origin", async () => {
      await browser.goto(`${blog.origin}/post.html`);
      for (const said of ["Where to look", "Hidden single", "Placed"]) {
        await board.press("Hint");
        await board.says(said);
      }
      assert.equal((await board.see()).line.replaceAll(".", "").length, 31);
      await board.press("More");
      await board.press("Solve");
      await board.shows(EASY_SOLUTION);
    });

    test("the single file solves from file://", async () => {
      await browser.goto(`${pathToFileURL(join(DIST, "shudu-offline.html"))}#p=${EASY}`);
      await solves();
    });
  });
}
