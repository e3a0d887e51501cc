// The menu's dialogs, and what they remember of earlier visits.
import { boardIn, expect, test } from "./support/blog.js";
import { Board } from "./support/board.js";
import { SMALL_PHONE } from "./support/fixtures.js";
import { EASY, EASY_SOLUTION } from "./support/puzzles.js";
import { dialogButton, downloadBy, openDocument } from "./support/variants.js";

test.use({ viewport: SMALL_PHONE });

test("the eight items and the language are in view, and each opens by keys alone", async ({
  app,
  page,
}) => {
  await app.open(EASY);
  await app.menu();
  const items = app.dialog.getByRole("navigation").getByRole("button");
  await expect(items).toHaveCount(8);
  for (const button of [items.last(), dialogButton(app, "中文")])
    await expect(button).toBeInViewport({ ratio: 1 });
  await expect(app.dialog.getByRole("checkbox")).toBeInViewport({ ratio: 1 });
  expect((await items.last().boundingBox()).width).toBeGreaterThan(300);
  const names = await items.allTextContents();
  for (const [index, name] of names.entries()) {
    await expect(items.first()).toBeFocused();
    for (let tabs = 0; tabs < index; tabs++) await page.keyboard.press("Tab");
    await page.keyboard.press("Enter");
    if (name === "Steps") await expect(app.button("Next step")).toBeVisible();
    else await expect(app.dialog).toHaveAccessibleName(name);
    await page.keyboard.press("Escape");
    await page.getByRole("button", { name: "Menu", exact: true }).press("Enter");
  }
});

test("Back closes a dialog, then the walkthrough beneath it", async ({ app, page }) => {
  await app.open(EASY);
  await app.menu("Steps");
  await app.press("All steps");
  await expect(app.button("Apply it")).toBeVisible();
  await app.menu();
  await expect(app.dialog).toBeVisible();
  await page.evaluate(() => history.back());
  await expect(app.dialog).toBeHidden();
  await expect(app.button("Next step")).toBeVisible();
  await page.evaluate(() => history.back());
  await expect(app.button("Hint")).toBeVisible();
  await app.expectLine(EASY);
});

test("an earlier day's killer is the blog's, and Share gives that board", async ({
  app,
  blog,
  page,
}) => {
  await page.clock.setFixedTime("2027-01-31T12:00");
  await app.open();
  await app.menu("Play a puzzle", "Killer", "Easy");
  await app.choose("Sat 30");
  await expect(app.dialog).toBeHidden();
  const cages = () =>
    boardIn(page).cells.evaluateAll((cells) => cells.map((cell) => cell.ariaLabel));
  await expect(app.described(/adding up to/)).toHaveCount(81);
  const onPage = await cages();
  await app.menu("Share and print", "Blog");
  const snippet = await app.dialog.getByLabel("HTML to paste").inputValue();
  expect(snippet).toContain('<shudu-board rules="killer" daily="easy">');
  await page.clock.setFixedTime("2027-01-30T12:00");
  await blog(snippet);
  await expect.poll(cages).toEqual(onPage);
});

test("a solved day has a tick, and Saved says how it went", async ({ app, page }) => {
  const save = {
    version: 1,
    document: { version: 1, size: 9, givens: EASY },
    mode: "play",
    entries: [...EASY].map((given, cell) => (given === "." ? EASY_SOLUTION[cell] : ".")).join(""),
    revealed: ".".repeat(81),
    marks: Array(81).fill(0),
    removed: Array(81).fill(0),
    won: true,
    daily: { date: "2027-01-29", level: "hard" },
    seconds: 760,
    savedAt: 0,
  };
  await page.clock.setFixedTime("2027-01-31T12:00");
  await app.open();
  await page.evaluate((text) => localStorage.setItem("shudu:save:day", text), JSON.stringify(save));
  await app.menu("Play a puzzle");
  const solved = app.dialog.getByRole("button", { name: /Solved/ });
  await expect(solved).toHaveCount(0);
  await app.choose("Hard");
  await expect(solved).toHaveAccessibleName("Fri 29 Solved");
  await app.choose("Close");
  await app.menu("Saved");
  await expect(app.dialog).toContainText(/9×9 Classic · Hard\s+Solved in 12:40/);
});

test("a finish leads to the practice of what needed a hint, which earns a tick", async ({
  app,
  page,
}) => {
  await app.open(`${EASY_SOLUTION.slice(0, 80)}0&mode=play`);
  for (const name of ["Hint", "Show why", "Apply it"]) await app.press(name);
  await page.evaluate(() => Object.assign(Math, { random: () => 0.25 }) && 0);
  await app.element.getByRole("button", { name: /^Practise: Last digit/ }).click();
  const board = new Board(app.dialog.locator("shudu-lesson"));
  await board.press("Show me");
  const digit = (await board.status.textContent()).match(/\d/g).at(-1);
  const [, row, column] = /r(\d)c(\d)/.exec(await board.status.textContent());
  await board.press("Another position");
  await board.cell(row, column).click();
  await page.keyboard.type(`${digit}\n`);
  await expect(board.status.locator(".headline")).toHaveText("Right");
  await page.reload();
  await app.menu("Learn");
  await expect(app.dialog.getByRole("button", { name: /Practised/ })).toHaveText(/Last digit/);
  await expect(app.dialog.locator(".tiles").getByRole("button")).toHaveCount(15);
});

test("every tool that answers about a puzzle in doubt, or passes it on, says so", async ({
  app,
  page,
}) => {
  const document = { version: 1, size: 9, givens: EASY, unread: ["fog"] };
  await openDocument(app, document);
  await app.menu("Tools", "Count");
  await expect(app.dialog).toContainText(/“fog”.*Exactly 1 solution/s);
  await app.choose("Watch");
  await expect(app.status).toContainText("“fog”");
  await app.menu("Steps");
  await expect(app.element.locator(".step-caveat")).toContainText("“fog”");
  await app.press("All steps");
  await expect(app.button("Apply it")).toBeVisible();
  await expect(app.element.locator(".step-caveat")).toContainText("“fog”");
  await app.menu("Share and print");
  await expect(app.dialog).toContainText("“fog”");
  await app.choose("Picture");
  const { bytes } = await downloadBy(app, "Save the puzzle as SVG");
  expect(`${bytes}`).toContain("may not be quite the puzzle");
  await page.evaluate(() => dispatchEvent(new Event("beforeprint")));
  await expect(page.locator(".paper")).toContainText("“fog”");

  const file = `${EASY}\n${JSON.stringify(document)}\n`;
  await app.choose("Book");
  await app.choose("From a file");
  const [chooser] = await Promise.all([
    page.waitForEvent("filechooser"),
    app.choose("Open a file…"),
  ]);
  await chooser.setFiles({ name: "two.txt", mimeType: "text/plain", buffer: Buffer.from(file) });
  await app.choose("Check and print 2 puzzles");
  await expect(app.dialog.getByRole("alert")).toContainText(/Puzzle 2: .*“fog”/);
  await app.choose("Close");
  await app.drop("two.txt", file);
  await expect(app.dialog.getByRole("listitem")).toHaveText([/Puzzle 2.*“fog”/s]);
  const answers = await downloadBy(app, "Download answers");
  expect(`${answers.bytes}`).toBe(`${EASY_SOLUTION}\n${EASY_SOLUTION} (unread: fog)\n`);
});
