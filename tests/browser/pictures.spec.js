// From a photo or a screenshot to the verdict.
import { variantPicture } from "../../bench/lib/pictures/variants.js";
import { violations } from "./support/axe.js";
import { boardIn, changed, expect, test } from "./support/blog.js";
import { SMALL_PHONE } from "./support/fixtures.js";
import { photoOf, printed, screenshotOf } from "./support/pictures.js";
import { EASY, EASY_SOLUTION, HARD, HARD_SOLUTION } from "./support/puzzles.js";
import { EXAMPLES } from "./support/variants.js";

/** Presses a button that asks for a picture, and hands one over. */
async function choose(board, buffer, { button = "Photo", name = "photo.jpg" } = {}) {
  const chooser = board.page.waitForEvent("filechooser");
  await board.press(button);
  await (await chooser).setFiles({ name, mimeType: "image/jpeg", buffer });
}

/** A photo of EASY, whose first row is hidden by the edge of the picture. */
function cutOff(browser) {
  const page = `<div style="position: fixed; left: 200px; top: -36px; background: #eee">${printed(EASY)}</div>`;
  return photoOf(browser, page, { isAskew: false });
}

test.describe("on a phone", () => {
  test.use({ viewport: SMALL_PHONE, hasTouch: true, isMobile: true });

  test("a photo leads to the solution, and the reader loads only then", async ({
    app,
    browser,
    page,
  }) => {
    const requests = [];
    page.on("request", (request) => requests.push(request.url()));
    await app.open();
    expect(requests.filter((url) => url.includes("scan"))).toEqual([]);
    await choose(app, await photoOf(browser, printed(HARD)));
    await app.expectLine(HARD);
    await expect(app.status).toContainText("one solution");
    await expect(app.button("Solve")).toBeInViewport({ ratio: 1 });
    await expect(app.element).toContainText("never leaves this device");
    expect(await violations(page)).toEqual([]);
    await app.press("Solve");
    await app.expectLine(HARD_SOLUTION);
  });

  test("what a photo left in doubt outlives a reload, and blames nobody", async ({
    app,
    browser,
    page,
  }) => {
    await app.open();
    await choose(app, await cutOff(browser));
    const doubtful = app.described(/may be misread/);
    await expect(doubtful).toHaveCount(9);
    await page.reload();
    await expect(doubtful).toHaveCount(9);
    await expect(app.status).toContainText("out of the picture");
    await app.cell(1, 3).click();
    await app.button("It is empty").dblclick();
    await expect(doubtful).toHaveCount(8);
    await app.press("Undo");
    await expect(doubtful).toHaveCount(9);
  });

  test("the row that a photo cut off is typed in one go", async ({ app, browser }) => {
    await app.open();
    await choose(app, await cutOff(browser));
    await expect(app.described(/may be misread/)).toHaveCount(9);
    for (const symbol of EASY.slice(0, 9)) await app.press(symbol === "." ? "Skip" : symbol);
    await app.expectLine(EASY);
    await expect(app.described(/may be misread/)).toHaveCount(0);
    await expect(app.status).toContainText("one solution");
  });

  test("a wrong digit is named only once the last doubt is settled, and a double tap leaves it", async ({
    app,
  }) => {
    const puzzle = { version: 1, size: 9, givens: EASY, unchecked: ["r1c5"] };
    await app.open();
    await app.drop("read.json", JSON.stringify(puzzle));
    await app.press("Mine");
    await app.cell(1, 3).click();
    await app.press("2");
    await expect(app.status).toContainText("marked “?”");
    await expect(app.described(/wrong/)).toHaveCount(0);
    await app.press("Go to the next “?”");
    await app.page.waitForTimeout(600);
    await app.button("7 is right").dblclick();
    await expect(app.status).toContainText("1 of your digits is wrong");
    await expect(app.button("Mine")).toHaveAttribute("aria-pressed", "true");
  });
});

test("a picture takes the rules that were chosen for the empty board", async ({ app, browser }) => {
  await app.open();
  await app.menu("Size and rules");
  await app.dialog.getByRole("checkbox", { name: /^Diagonal/ }).check();
  await app.page.keyboard.press("Escape");
  await choose(app, await photoOf(browser, printed(EASY)));
  await app.expectLine(EASY);
  await expect(app.element.locator(".legend")).toContainText("diagonal");
});

test("a pasted screenshot of a half-done puzzle shows the wrong digit, and then gives a hint", async ({
  app,
  browser,
  context,
  page,
}) => {
  const entries = changed(".".repeat(81), { 2: "4", 3: "6", 10: "7", 40: "5", 78: "3" });
  const png = await screenshotOf(browser, EASY, entries);
  await app.open();
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.evaluate(
    async (bytes) => {
      const blob = new Blob([Uint8Array.from(bytes)], { type: "image/png" });
      await navigator.clipboard.write([new ClipboardItem({ [blob.type]: blob })]);
    },
    [...png],
  );
  await page.keyboard.press("ControlOrMeta+v");
  await expect(app.status).toContainText("r9c7");
  await expect(app.described(/wrong/)).toHaveText(["3"]);

  // A digit typed over the player's stays the player's.
  await app.cell(9, 7).click();
  await app.press(EASY_SOLUTION[78]);
  await expect(app.status).toContainText("All your digits are right");
  await expect(app.cell(9, 7)).toHaveAttribute("part", "cell entry");
  await app.press("Hint");
  await expect(app.status).toContainText(/row|column|box/);
});

test("a picture that cannot be read gets a sentence, and the board keeps its puzzle", async ({
  app,
  browser,
}) => {
  const photo = await photoOf(browser, "<h1>Letters to the editor</h1>");
  const vast = Buffer.from(photo);
  vast.set([0x30, 0, 0x30, 0], vast.indexOf(Buffer.from([0xff, 0xc0])) + 5);
  await app.open(EASY);
  for (const [name, bytes, sentence] of [
    ["letters.jpg", photo, "No Sudoku grid was found"],
    ["cut.jpg", photo.subarray(0, 0.9 * photo.length), "may be damaged"],
    ["phone.heic", "not what it says", "HEIC pictures cannot be opened"],
    ["vast.jpg", vast, "over the limit of 100 megapixels"],
  ]) {
    await app.drop(name, bytes);
    await expect(app.status).toContainText(sentence);
    await app.expectLine(EASY);
  }
});

test("a grid that was missed is read from corners that the user drags", async ({
  app,
  browser,
  page,
}) => {
  await app.open();
  await choose(app, await photoOf(browser, printed(HARD, { lines: "#0000" }), { isAskew: false }));
  await app.press("Mark its corners");
  const picture = await app.element.locator("canvas").boundingBox();
  const places = [
    [0.26, 0.26],
    [0.74, 0.26],
    [0.74, 0.74],
    [0.26, 0.74],
  ];
  for (const [index, [x, y]] of places.entries()) {
    await app.element.getByRole("button", { name: `Corner ${index + 1}.` }).hover();
    await page.mouse.down();
    await page.mouse.move(picture.x + x * picture.width, picture.y + y * picture.height);
    await page.mouse.up();
  }
  await app.press("Read this grid");
  await app.expectLine(HARD);
});

test("of two grids the larger is read, and the other is one press away", async ({
  app,
  browser,
}) => {
  await app.open();
  const grids = printed(EASY, { side: 36 }) + printed(HARD, { side: 46 });
  await choose(app, await photoOf(browser, grids));
  await app.expectLine(HARD);
  await app.press("Grid 1 of 2: show the next");
  await app.expectLine(EASY);
  await expect(app.button("Grid 2 of 2: show the next")).toBeVisible();
});

/** A photo of the example killer, with some digits written in blue. */
function killerPhoto(browser, document, written = {}) {
  const blank = Array(81).fill(0);
  const entries = Object.assign([...blank], written);
  const position = { givens: blank, entries, marks: blank.map(() => []) };
  const style = { font: "sans-serif", walls: ["outline"], photo: [3, 0.5] };
  return variantPicture(browser, document, position, style);
}

test("a photo of a half-done killer leads to the wrong digit, and then to a hint", async ({
  app,
  browser,
}) => {
  await app.open();
  const solution = await app.page.evaluate(async (killer) => {
    const shudu = await import("./shudu.mjs");
    await shudu.init();
    return [...shudu.solve(killer).solution].map(Number);
  }, EXAMPLES.killer);
  const written = Object.fromEntries([...solution.entries()].filter(([cell]) => cell % 5 < 2));
  written[40] = (solution[40] % 9) + 1;
  await choose(app, await killerPhoto(browser, EXAMPLES.killer, written));
  await expect(app.status).toContainText(/r5c5|marked “\?”/);
  while (await app.described(/may be misread/).count()) {
    await app.element.getByRole("button", { name: /is right$/ }).press("Enter");
  }
  await expect(app.described(/wrong/)).toHaveText([`${written[40]}`]);
  await app.press("Take it out");
  await app.press("Hint");
  await app.expectPlaying();
});

test("cages that do not come out open the editor, over the photo", async ({ app, browser }) => {
  const [first, ...others] = EXAMPLES.killer.cages;
  const misprinted = { ...EXAMPLES.killer, cages: [{ ...first, sum: first.sum + 1 }, ...others] };
  await app.open();
  await choose(app, await killerPhoto(browser, misprinted));
  await expect(app.element.locator(".underlay")).toBeVisible();
  await app.press("Done");
  await expect(app.status).toContainText("Compare the cages");
});

test("cages with no sums are not passed over", async ({ app, browser }) => {
  const caged = (symbol, cell) =>
    `<div style="width: 42px; height: 42px; display: grid; place-items: center; border: 1.5px dashed;
      border-${cell % 2 ? "top" : "bottom"}: 0">${symbol.replace(".", "")}</div>`;
  await app.open();
  await choose(app, await photoOf(browser, printed(EASY, { cells: [...EASY].map(caged) })));
  await app.expectLine(EASY);
  await app.press("Done");
  await expect(app.status).toContainText("cages");
});

test("Cancel stops the reading, and a second picture is read afterwards", async ({
  app,
  browser,
  page,
}) => {
  const [easy, hard] = [
    await photoOf(browser, printed(EASY)),
    await photoOf(browser, printed(HARD)),
  ];
  let release;
  const held = new Promise((resolve) => (release = resolve));
  await page.route(/wasm-scan/, (route) => held.then(() => route.continue()));
  await app.open();
  await choose(app, easy);
  await expect(app.element.getByRole("progressbar")).toBeVisible();
  await app.press("Cancel");
  release();
  await choose(app, hard);
  await app.expectLine(HARD);
});

test("the light widget takes a picture under a strict policy", async ({
  blog,
  browser,
  page,
  site,
}) => {
  const policy = "default-src 'none'; script-src 'nonce-a' 'wasm-unsafe-eval'; worker-src blob:";
  const script = `<script nonce="a" src="${site.url}shudu-board.js"></script>`;
  await blog(`${script}<shudu-board></shudu-board>`, { "Content-Security-Policy": policy });
  const board = boardIn(page);
  await choose(board, await photoOf(browser, printed(EASY)));
  await board.expectLine(EASY);
});

test("the module reads an ImageData, and the other grids by their corners", async ({
  app,
  browser,
  page,
}) => {
  const photo = await photoOf(browser, printed(EASY, { side: 36 }) + printed(HARD, { side: 46 }));
  await app.open();
  const found = await page.evaluate(
    async (bytes) => {
      const { init, scan } = await import("./shudu-scan.mjs");
      const refusal = (...args) => {
        try {
          scan(...args);
        } catch ({ code, message }) {
          return `${code}: ${message}`;
        }
      };
      const context = new OffscreenCanvas(1000, 1000).getContext("2d");
      context.drawImage(await createImageBitmap(new Blob([Uint8Array.from(bytes)])), 0, 0);
      const image = context.getImageData(0, 0, 1000, 1000);
      const early = refusal(image);
      await init();
      const first = scan(image);
      return {
        puzzles: [first.puzzle, scan(image, { corners: first.others[0] }).puzzle],
        refusals: [
          early,
          refusal("photo.jpg"),
          refusal(image, { corners: [1] }),
          refusal(new ImageData(200, 200)),
        ],
      };
    },
    [...photo],
  );
  expect(found.puzzles).toEqual([HARD, EASY]);
  const causes = [
    /^not_initialised/,
    /^bad_argument/,
    /^bad_option: The corners/,
    /^no_grid: No Sudoku/,
  ];
  expect(found.refusals).toEqual(causes.map((cause) => expect.stringMatching(cause)));
});

test.describe("installed", () => {
  test.use({ serviceWorkers: "allow" });

  test("a picture shared by another app is read with no network", async ({
    app,
    browser,
    context,
    page,
  }) => {
    const buffer = await photoOf(browser, printed(HARD));
    await app.open();
    await app.menu("Tools");
    await expect(app.dialog).toContainText("opens with no network");
    const { share_target: target } = await (
      await page.request.get(`${app.url}manifest.webmanifest`)
    ).json();
    await context.setOffline(true);
    // The system posts a form, as this page with no policy does.
    await page.goto("about:blank");
    await page.setContent(`<form method="${target.method}" enctype="${target.enctype}" action="${new URL(target.action, app.url)}">
      <input type="file" name="${target.params.files[0].name}"><button>Share</button></form>`);
    await page
      .locator("input")
      .setInputFiles({ name: "photo.jpg", mimeType: "image/jpeg", buffer });
    await page.getByRole("button", { name: "Share" }).click();
    await app.expectLine(HARD);
    expect(page.url()).toBe(app.url);
  });
});
