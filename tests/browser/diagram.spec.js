// Still figures for a post, and pictures of what the board shows.
import { readFileSync } from "node:fs";
import { boardIn, enter, expect, test } from "./support/blog.js";
import { EASY, HARD } from "./support/puzzles.js";
import { dialogButton, downloadBy, expectAccessible } from "./support/variants.js";

const diagram = (puzzle, step) =>
  `<shudu-board view="diagram" puzzle="${puzzle}"${step ? ` step="${step}"` : ""}></shudu-board>`;

/** Each cell's digit and marks, with how each is picked out. */
const looksOf = (board) =>
  board.cells.evaluateAll((cells) =>
    cells.map((cell) => {
      const marks = [...cell.querySelectorAll("[data-mark]")];
      return cell.textContent + marks.map((mark) => mark.dataset.mark + mark.className);
    }),
  );

async function walkTo(app, name) {
  await app.open(HARD);
  await app.menu("Steps");
  await app.element.getByRole("button", { name }).first().click();
  await expect(app.status).toContainText(name);
}

test("a diagram shows its step with no pad, and a chain can be stepped through", async ({
  blog,
  script,
  page,
}) => {
  await blog(`${script}<html lang="en"><main><h1>Chains</h1>${diagram(HARD, "xy-chain")}</main>`);
  const board = boardIn(page);
  await expect(board.status).toContainText("XY-chain");
  await expect(board.element.getByRole("button")).toHaveText([/Follow/]);
  await expectAccessible(page);
  const whole = await looksOf(board);
  await board.element.getByRole("button").click();
  await expect(board.element).toContainText(/\b1 of \d+/);
  await page.keyboard.press("ArrowRight");
  await expect(board.element).toContainText(/\b2 of \d+/);
  expect(await looksOf(board)).not.toEqual(whole);
  await page.keyboard.press("5");
  await page.keyboard.press("Escape");
  expect(await looksOf(board)).toEqual(whole);
  expect(await page.evaluate(() => localStorage.length)).toBe(0);
});

test("a diagram follows its attributes, and names a step that is not there", async ({
  blog,
  script,
  page,
}) => {
  await blog(script + diagram(EASY, "x-wong"));
  const board = boardIn(page);
  const set = (name, value) =>
    board.element.evaluate((element, pair) => element.setAttribute(...pair), [name, value]);
  await expect(page.getByRole("alert")).toContainText("x-wong");
  await set("step", "hidden-single:r1c6");
  await expect(board.cell(1, 6)).toHaveText("8");
  await set("step", "");
  await board.expectLine(EASY);
  await set("view", "");
  await expect(board.button("Hint")).toBeVisible();
});

test("the element keeps the attributes of a diagram", async ({ blog, script, page }) => {
  await blog(script);
  const { attributes } = JSON.parse(readFileSync("tests/promises/element-diagram.json", "utf8"));
  const observed = await page.evaluate(() => customElements.get("shudu-board").observedAttributes);
  expect(observed).toEqual(expect.arrayContaining(attributes));
});

test("twenty diagrams share one worker, and the manual's all draw", async ({
  blog,
  script,
  page,
}) => {
  const manual = readFileSync("docs/embedding.md", "utf8").split(/### A daily|### The property/)[1];
  const examples = [...manual.matchAll(/```html\n(.*?)```/gs)].map((match) => match[1]).join("");
  let workers = 0;
  page.on("worker", () => workers++);
  await blog(script + diagram(HARD, "xy-wing").repeat(20));
  await expect(page.getByRole("status")).toContainText(Array(20).fill("XY-Wing"));
  expect(workers).toBe(1);
  await blog(script + examples);
  await expect(page.getByRole("grid")).toHaveCount(examples.match(/<shudu-board/g).length);
  await expect(page.getByRole("alert")).toHaveCount(0);
});

for (const kind of ["A widget", "An iframe"])
  test(`Share gives the step on the board as a diagram: ${kind}`, async ({ app, blog, page }) => {
    await walkTo(app, "Skyscraper");
    const [looks, sentence] = [
      await looksOf(app),
      await app.element.locator(".detail").innerText(),
    ];
    await app.menu("Share and print", "Blog");
    await app.dialog.getByLabel("Put it in as").selectOption(kind);
    await blog(await app.dialog.getByLabel("HTML to paste").inputValue());
    const board = boardIn(kind === "An iframe" ? page.frameLocator("iframe") : page);
    await expect(board.status).toContainText(sentence);
    expect(await looksOf(board)).toEqual(looks);
  });

test("digits, marks and colours reach a diagram and a picture", async ({ app, blog, page }) => {
  const [marks, colours] = ["0000000b".padEnd(162, "0"), "02".padEnd(162, "0")];
  await app.open(`${EASY}&marks=${marks}&colours=${colours}`);
  await enter(app, 9, 1, 3);
  await app.menu("Share and print", "Picture");
  const picture = app.dialog.getByRole("img").first();
  await expect(picture.locator("text[fill='#1556b8']")).toHaveText(["3"]);
  await expect(picture.locator("text")).toHaveCount(30 + 1 + 3);
  await expect(picture.locator("path[fill='#f58a10']")).toHaveCount(1);
  await dialogButton(app, "The puzzle alone").click();
  await expect(picture.locator("text")).toHaveCount(30);
  await dialogButton(app, "Close").click();
  await app.menu("Share and print", "Blog");
  await app.dialog.getByLabel("The post shows").selectOption("A diagram");
  await blog(await app.dialog.getByLabel("HTML to paste").inputValue());
  const board = boardIn(page);
  await expect(board.cell(9, 1)).toHaveText("3");
  await expect(board.cell(1, 1)).toHaveAccessibleName(/orange/i);
  await expect(board.cell(1, 4)).toHaveAccessibleName(/1, 2 and 4/);
});

test("a step is saved with its candidates, arrows and sentence, on white in any theme", async ({
  app,
  page,
}) => {
  await page.emulateMedia({ colorScheme: "dark" });
  await walkTo(app, "Skyscraper");
  const written = (await looksOf(app))
    .join()
    .replace(/[a-z]+-\d/g, "")
    .match(/\d/g).length;
  const arrows = await app.element.locator(".square .link .head").count();
  await app.menu("Share and print", "Picture");
  const svg = `${(await downloadBy(app, "Save the puzzle as SVG")).bytes}`;
  expect(svg).toMatch(/<title>9×9 Classic · Skyscraper: .*r\dc\d/);
  expect(svg.match(/<text/g)).toHaveLength(written + 18);
  expect(arrows).toBeGreaterThan(0);
  expect(svg.match(/d="M[\d. L]+z" fill="#1556b8"/g)).toHaveLength(arrows);
  const { bytes } = await downloadBy(app, "Save the puzzle as PNG");
  const reds = await page.evaluate(async (base64) => {
    const image = Object.assign(new Image(), { src: `data:image/png;base64,${base64}` });
    await image.decode();
    const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
    context.drawImage(image, 0, 0);
    const pixels = new Uint32Array(
      context.getImageData(0, 0, image.width, image.height).data.buffer,
    );
    return pixels.filter((pixel) => pixel === 0xff1b20b3).length;
  }, bytes.toString("base64"));
  expect(reds).toBeGreaterThan(100);
});
