import { mkdir, readFile, rm, truncate, writeFile } from "node:fs/promises";
import { violations } from "./support/axe.js";
import { expect, PHONE, test } from "./support/fixtures.js";
import {
  AMBIGUOUS,
  EASY,
  EASY_SOLUTION,
  LATIN,
  LATIN_SOLUTION,
  MISTYPED,
} from "./support/puzzles.js";
import { watchWorkers, workerCounts } from "./support/workers.js";

/** The line with its digits relabelled, in one of 9! ways, so that order can be told. */
function relabel(line, way) {
  const left = [..."123456789"];
  const labels = [];
  for (let rest = way; left.length; rest = Math.floor(rest / (left.length + 1))) {
    labels.push(...left.splice(rest % left.length, 1));
  }
  return line.replace(/\d/g, (digit) => labels[digit - 1]);
}

const many = (line, length) => Array.from({ length }, (_, way) => relabel(line, way));
const asGrid = (line) => `${line.match(/.{9}/g).join("\n")}\n`;
const status = (app) => app.dialog.getByRole("status");
const button = (app, name) => app.dialog.getByRole("button", { name });
const tally = (app) => app.dialog.getByRole("definition");

async function solveAll(app, lines) {
  await app.drop("list.txt", lines.join("\n"));
  await expect(status(app)).toContainText("Finished “list.txt”");
}

async function download(app) {
  const [file] = await Promise.all([
    app.page.waitForEvent("download"),
    button(app, "Download").click(),
  ]);
  const lines = (await readFile(await file.path(), "utf8")).split("\n");
  expect(lines.pop()).toBe("");
  return { name: file.suggestedFilename(), lines };
}

async function lookUp(app, number) {
  await app.dialog.getByLabel("Puzzle number").fill(number);
  await app.page.keyboard.press("Enter");
}

async function chooseFromMenu(app, path) {
  await app.menu("Tools");
  const [chooser] = await Promise.all([
    app.page.waitForEvent("filechooser"),
    button(app, "Choose").click(),
  ]);
  await chooser.setFiles(path);
}

test("a large file goes to a worker for each core, and comes back in order", async ({
  app,
  page,
}) => {
  await watchWorkers(page, { cores: 3 });
  await app.open(AMBIGUOUS);
  const puzzles = many(EASY, 3000);
  await solveAll(app, puzzles);
  await expect(tally(app)).toHaveText(["3,000", "0", "0", "0", "0", "0"]);
  expect(await workerCounts(page)).toEqual({ used: 3, alive: 0, crashes: 0 });
  const { name, lines } = await download(app);
  expect(name).toBe("list-solved.txt");
  expect(lines.join()).toBe(many(EASY_SOLUTION, 3000).join());
  await app.expectLine(AMBIGUOUS);

  await lookUp(app, "3001");
  await expect(app.dialog.getByRole("alert")).toHaveText("Give a number from 1 to 3,000.");
  await lookUp(app, "2,345");
  await app.expectLine(puzzles[2344]);
  await expect(app.status).toContainText("Puzzle 2,345 of the file");
  await page.getByRole("button", { name: "Results" }).click();
  await button(app, "Next page").click();
  await expect(app.dialog).toContainText("51–100 of 3,000");
  await button(app, "Puzzle 51,").click();
  await app.expectLine(puzzles[50]);
});

test("every verdict and bad line keeps its place, and is a click away", async ({ app, page }) => {
  await page.setViewportSize(PHONE);
  await app.open();
  await solveAll(app, [
    "# A list",
    EASY,
    AMBIGUOUS,
    EASY.slice(1),
    MISTYPED,
    `55${EASY.slice(2)}`,
    EASY,
  ]);
  await expect(tally(app)).toHaveText(["2", "1", "1", "1", "0", "1"]);
  await expect(app.dialog.getByRole("listitem")).toHaveText([
    /Puzzle 2, line 3.*Several solutions/,
    /Puzzle 3, line 4.*80 cells/,
    /Puzzle 4, line 5.*No solution/,
    /Puzzle 5, line 6.*Givens clash/,
  ]);
  expect((await download(app)).lines).toEqual([
    "",
    EASY_SOLUTION,
    expect.stringMatching(/^multiple \(one solution is \d{81}\)$/),
    "error",
    "none (no solution)",
    "conflict r1c1=r1c2",
    EASY_SOLUTION,
  ]);
  expect(await violations(page)).toEqual([]);
  expect(
    await app.dialog.evaluate((box) => box.lastElementChild.scrollWidth <= box.clientWidth),
  ).toBe(true);
  await lookUp(app, "3");
  await expect(app.dialog.getByRole("alert")).toContainText("80 cells");
  await app.dialog.getByLabel("List").selectOption("No solution");
  await expect(app.dialog.getByRole("listitem")).toHaveCount(1);
  await button(app, "Puzzle 4,").click();
  await app.expectLine(MISTYPED);
  await app.press("Previous puzzle");
  await app.expectLine(AMBIGUOUS);
});

test("grids, documents and other sizes can share a file", async ({ app }) => {
  await app.open();
  const latin = { version: 1, size: 9, givens: LATIN, rules: ["latin"] };
  const flawed = {
    version: 1,
    size: 4,
    givens: ".".repeat(16),
    cages: [{ sum: 9, cells: ["r1c1"] }],
  };
  const texts = [latin, flawed].map((each) => JSON.stringify(each));
  await solveAll(app, [...many(EASY, 1200).map(asGrid), ...texts, "123434122143432."]);
  await expect(app.dialog.getByRole("listitem")).toHaveText([/line 12,002.*cage/i]);
  await app.dialog.getByLabel("Line the answers up").uncheck();
  const rest = [LATIN_SOLUTION, "error", "1234341221434321"];
  expect((await download(app)).lines).toEqual([...many(EASY_SOLUTION, 1200), ...rest]);
});

test("one puzzle opens on the board, and several can be paged through too", async ({
  app,
  page,
}) => {
  await app.open();
  await app.drop("one.txt", asGrid(AMBIGUOUS));
  await app.expectLine(AMBIGUOUS);
  await expect(app.dialog).toBeHidden();
  await solveAll(app, many(EASY, 50));
  await expect(app.dialog.getByRole("listitem").last()).toContainText(relabel(EASY_SOLUTION, 49));
  await page.keyboard.press("Escape");
  await app.press("Next puzzle");
  await app.expectLine(relabel(EASY, 1));
});

test("the dialog shows which rules are added, and can change them", async ({ app }) => {
  await app.open();
  await app.menu("Size and rules");
  await app.dialog.getByRole("button", { name: "Latin square" }).click();
  await app.page.keyboard.press("Escape");
  const rules = app.dialog.getByLabel("Rules").locator("option:checked");
  await solveAll(app, many(LATIN, 2));
  await expect(rules).toHaveText("Latin square");
  await expect(tally(app)).toHaveText(["2", "0", "0", "0", "0", "0"]);
  await app.page.keyboard.press("Escape");
  await solveAll(app, many(LATIN, 1001));
  await expect(rules).toHaveText("As in the file");
  await expect(tally(app)).toHaveText(["0", "0", "0", "1,001", "0", "0"]);
  expect((await download(app)).lines[0]).toMatch(/^conflict .* \(try --rules latin\)$/);
  await app.dialog.getByLabel("Rules").selectOption("Latin square");
  await expect(tally(app)).toHaveText(["1,001", "0", "0", "0", "0", "0"]);
});

test("a cancelled run's download is the file's start, and says that it is partial", async ({
  app,
  page,
}) => {
  // The fourth job is never answered, so the run cannot finish before it is cancelled.
  await page.addInitScript(() => {
    const { postMessage } = Worker.prototype;
    const wait = window.setTimeout;
    let jobs = 0;
    window.setTimeout = (task, ms, ...rest) => wait(task, ms > 10_000 ? 1e9 : ms, ...rest);
    Worker.prototype.postMessage = function (message) {
      if (message.name !== "answerJob" || ++jobs !== 4) postMessage.call(this, message);
    };
  });
  await watchWorkers(page, { cores: 2 });
  await app.open();
  await app.drop("list.txt", many(EASY, 20_000).join("\n"));
  await expect(tally(app).first()).toHaveText(/^2,\d\d\d$/);
  expect(await app.dialog.getByRole("progressbar").evaluate((bar) => bar.value)).toBeCloseTo(0.12);
  await button(app, "Cancel").click();
  await expect(status(app)).toContainText("Stopped");
  const { name, lines } = await download(app);
  const count = lines.length - 1;
  expect(name).toBe("list-solved-partial.txt");
  expect(count).toBeGreaterThan(0);
  expect(lines).toEqual([
    ...many(EASY_SOLUTION, count),
    `# Incomplete: stopped after ${count.toLocaleString("en")} puzzles.`,
  ]);
  await expect(tally(app).first()).toHaveText(count.toLocaleString("en"));
  expect((await workerCounts(page)).alive).toBe(0);
});

test("the download can line up with a file that has comments, gaps and grids", async ({ app }) => {
  await app.open();
  const [puzzles, answers] = [EASY, EASY_SOLUTION].map((line) => many(line, 3000));
  const array = JSON.stringify([EASY, EASY]);
  await solveAll(app, ["# Monday", ...puzzles, "", asGrid(EASY), EASY.slice(1), EASY, array]);
  expect((await download(app)).lines).toEqual([
    ...["", ...answers, "", EASY_SOLUTION, ...Array(9).fill("")],
    ...["error", EASY_SOLUTION, `${EASY_SOLUTION}\t${EASY_SOLUTION}`],
  ]);
});

test("a batch's answers outlast a file that holds no puzzle, and the next batch", async ({
  app,
}) => {
  await app.open(AMBIGUOUS);
  await solveAll(app, many(EASY, 1200));
  await app.page.keyboard.press("Escape");
  // A large one is refused in the same words as a small one.
  const refusals = [];
  for (const bytes of [800, 1_200_000]) {
    await app.drop("archive.zip", Buffer.alloc(bytes, "PK\x03\x04\0\0\x01\x02"));
    refusals.push(await app.status.locator(".detail.bad").textContent());
    await app.press("1");
    await app.press("Undo");
  }
  expect(refusals[1]).toBe(refusals[0]);
  await expect(app.dialog).toBeHidden();
  await app.drop("next.txt", `${EASY}\n${MISTYPED}\n`);
  await expect(status(app)).toContainText("Finished “next.txt”");
  await app.choose("Tools");
  await button(app, "Remove the answers to “next.txt”").click();
  await expect(button(app, "next.txt")).toHaveCount(0);
  await button(app, "Finished “list.txt”").click();
  expect((await download(app)).lines).toEqual(many(EASY_SOLUTION, 1200));
});

test("no line is dropped without a word, and a short line is no 8x8", async ({ app }) => {
  await app.open();
  const junk = ["#N/A", "#VALUE!", EASY.slice(0, 64)];
  await solveAll(app, [
    EASY,
    ...[...junk, "These are for Monday:"].flatMap((line) => [line, EASY]),
  ]);
  await expect(app.dialog).toContainText("Line 8: These are for Monday:");
  await expect(app.dialog.getByRole("listitem")).toHaveText([/line 2/, /line 4/, /line 6.*64/]);
  const answers = junk.flatMap(() => ["error", EASY_SOLUTION]);
  expect((await download(app)).lines).toEqual([EASY_SOLUTION, ...answers, "", EASY_SOLUTION]);
});

test("a crashed worker loses nothing", async ({ app, page }) => {
  await watchWorkers(page, { cores: 2, crashes: (_, calls) => calls === 3 || calls === 9 });
  await app.open();
  await solveAll(app, many(EASY, 8000));
  expect((await download(app)).lines).toEqual(many(EASY_SOLUTION, 8000));
  expect(await workerCounts(page)).toMatchObject({ crashes: 2, alive: 0 });
});

test("a puzzle that crashes every worker costs only its own line", async ({ app, page }) => {
  const crashes = ({ args }) => new TextDecoder().decode(args[0]).includes("..49\n");
  await watchWorkers(page, { cores: 2, crashes });
  await app.open();
  await solveAll(app, [EASY, EASY, MISTYPED, EASY]);
  await expect(app.dialog.getByRole("listitem")).toHaveText([/Puzzle 3,.*stopped unexpectedly/]);
  expect((await download(app)).lines).toEqual([
    EASY_SOLUTION,
    EASY_SOLUTION,
    "error",
    EASY_SOLUTION,
  ]);
});

test("when the browser runs out of room, what it stored can still be had", async ({
  app,
  page,
}) => {
  await page.addInitScript(() => {
    window.Blob = class extends Blob {
      static large = 0;

      constructor(parts, options) {
        super(parts, options);
        // A blob of blobs takes no room of its own.
        if (typeof parts[0] === "string" && this.size > 10_000 && ++Blob.large > 2)
          throw new DOMException("Full", "QuotaExceededError");
      }
    };
  });
  await watchWorkers(page, { cores: 1 });
  await app.open();
  await app.drop("list.txt", `${EASY}\n`.repeat(16_000));
  await expect(status(app)).toContainText("no room");
  const { lines } = await download(app);
  const count = (lines.length - 1).toLocaleString("en");
  expect(lines.pop()).toBe(`# Incomplete: stopped after ${count} puzzles.`);
  expect(new Set(lines)).toEqual(new Set([EASY_SOLUTION]));
});

test("a puzzle that runs out of time counts as unknown", async ({ app, page }) => {
  await page.addInitScript(() => {
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (message) {
      if (message.name === "answerJob" && message.args[1].timeout) message.args[1].timeout = 0;
      postMessage.call(this, message);
    };
  });
  await app.open();
  await solveAll(app, [EASY, ".".repeat(625), EASY]);
  await expect(tally(app)).toHaveText(["2", "0", "0", "0", "1", "0"]);
  expect((await download(app)).lines[1]).toBe("unknown (out of time)");
});

test("a file over 1 GB is refused by name", async ({ app }, { outputDir }) => {
  const path = `${outputDir}/huge.txt`;
  await mkdir(outputDir, { recursive: true });
  await writeFile(path, `${EASY}\n`);
  await truncate(path, 2 ** 30 + 1);
  await app.open(AMBIGUOUS);
  await chooseFromMenu(app, path);
  await expect(app.status).toContainText("“huge.txt” is over the limit of 1 GB");
  await app.expectLine(AMBIGUOUS);
  await rm(path);
});
