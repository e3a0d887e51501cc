import { readFileSync } from "node:fs";
import { expect, SMALL_PHONE, test } from "./support/fixtures.js";
import { holdAnswers } from "./support/held-answers.js";
import { AMBIGUOUS, EASY, MISTYPED } from "./support/puzzles.js";
import { EXAMPLES, openDocument } from "./support/variants.js";

test("a typo is marked, its repair is a tap away, and the mend can be undone", async ({ app }) => {
  await app.open(MISTYPED);
  await expect(app.status).toContainText("No solution");
  await expect(app.cell(9, 8)).toHaveAccessibleName(/suspect/);
  await app.expectLine(MISTYPED);
  await expect(app.status).toContainText("against your paper");
  await app.press("Change r9c8 to 7");
  await app.expectLine(EASY);
  await expect(app.status).toContainText("one solution");
  await app.press("Undo");
  await app.expectLine(MISTYPED);
});

test("a slow search shows its suspects as it finds them, and Cancel keeps them", async ({
  app,
  page,
}) => {
  const release = await holdAnswers(page, "repairs");
  await app.open(`3${EASY.slice(1)}`);
  await expect(app.status).toContainText("Still looking for the slip");
  await expect(app.cell(1, 1)).toHaveAccessibleName(/suspect/);
  await app.press("Cancel");
  await expect(app.status).toContainText("there may be other fixes");
  await release();
  await app.cell(1, 1).click();
  await app.press("Change r1c1 to 5");
  await app.expectLine(EASY);
  await expect(app.status).toContainText("one solution");
});

test("several solutions are counted, their open cells shaded, and each can be seen", async ({
  app,
}) => {
  await app.open(AMBIGUOUS);
  await expect(app.status).toContainText("8 solutions");
  const open = app.described(/not settled/);
  await expect(open.first()).toHaveAccessibleName(/pencil marks \d and \d/);
  const openCount = await open.count();
  await app.press("Step through the solutions");
  const grids = new Set();
  for (let number = 1; number <= 8; number++) {
    await expect(app.status).toContainText(`Solution ${number} of 8`);
    grids.add(await app.line());
    await app.press("Next");
  }
  const [first, ...others] = grids;
  const differs = (digit, cell) => others.some((grid) => grid[cell] !== digit);
  expect(others).toHaveLength(7);
  expect([...first].filter(differs)).toHaveLength(openCount);
  await app.press("Done");
  await app.expectLine(AMBIGUOUS);
});

test("a half-typed puzzle is not treated as a fault", async ({ app }) => {
  await app.open();
  // With eight rows typed it has few solutions, and another digit somewhere would leave one.
  for (const length of [40, 72]) {
    await app.type(EASY.slice(0, length));
    await expect(app.status).toContainText("digits so far");
    await expect(app.described(/suspect|not settled|breaks/)).toHaveCount(0);
  }
});

test("doubt is said before any verdict, which is never green and blames nothing", async ({
  app,
}) => {
  for (const [givens, verdict] of [
    [EASY, "exactly one solution"],
    [MISTYPED, "no solution"],
    [".".repeat(81), "more than one solution"],
  ]) {
    await app.open(`${givens}&unread=norowcol`);
    await expect(app.status).toHaveText(
      new RegExp(`may be missing.*“norowcol”.*As it was read.*${verdict}`, "s"),
    );
    await expect(app.status.locator(".good, .bad")).toHaveCount(0);
    await expect(app.described(/suspect/)).toHaveCount(0);
  }
  await app.open(`${EASY}&unread=norowcol`);
  await app.press("No rule is missing");
  await expect(app.status.locator(".good")).toContainText("Exactly one solution");
});

test.describe("on a phone", () => {
  test.use({ viewport: SMALL_PHONE, hasTouch: true, isMobile: true });

  /** Opens an example with some of its text replaced. */
  function openMiscopied(app, example, ...edits) {
    const text = edits.reduce((all, edit) => all.replace(...edit), JSON.stringify(example));
    return openDocument(app, JSON.parse(text));
  }

  /** Answers yes to each question until one names the slip, and then takes its repair. */
  async function mend(app, question, repair) {
    const start = app.element.getByRole("button", { name: /^Check (it|them one by one)$/ });
    await expect(start).toBeVisible();
    await expect(app.element.getByText(repair)).toHaveCount(0);
    await start.click();
    await expect(app.status).toContainText("If not,");
    for (;;) {
      const asked = await app.status.textContent();
      if (asked.includes(question)) break;
      await app.press("Yes, next");
      await expect(app.status).not.toHaveText(asked);
    }
    await app.press(repair);
    await expect(app.status).toContainText("Exactly one solution");
  }

  test("a wrong given that leaves several solutions is found", async ({ app }) => {
    await app.open(
      "7..1..........9.5...32561..2.4...73...8.3.2...91...5.8..73624...3.5..........4..2",
    );
    await expect(app.status).toContainText("9 solutions");
    await mend(app, "4 in r4c3?", "Change r4c3 to 5");
  });

  test("a reversed sign glows, and is turned round", async ({ app }) => {
    await openMiscopied(app, EXAMPLES.futoshiki, ['"r4c4","r3c4"', '"r3c4","r4c4"']);
    await expect(app.element.locator('.halo[data-clue="suspect"]').first()).toBeAttached();
    await expect(app.cell(3, 4)).toHaveAccessibleName(/suspect clue/);
    await mend(app, "between r3c4 and r4c4", "Turn the sign between r3c4 and r4c4 round");
  });

  test("a cage that cannot be made is marked, with its repair", async ({ app }) => {
    await openMiscopied(app, EXAMPLES.calcudoku, [
      '"value":12,"kind":"multiply"',
      '"value":21,"kind":"multiply"',
    ]);
    await expect(app.status).toContainText("No digits can fit the cage at r1c3");
    await expect(app.element.locator('text[data-clue="impossible"]')).toHaveText("21×");
    await app.press("Change the cage at r1c3 to 12×");
    await expect(app.status).toContainText("Exactly one solution");
  });

  test("two clues that contradict each other are both named and marked", async ({ app }) => {
    await openDocument(app, JSON.parse(readFileSync("tests/data/cases/clues-unnamed.txt", "utf8")));
    await expect(app.status).toContainText(/beside r4c1 and .* beside r4c9/);
    await expect(app.element.locator('text[data-clue="suspect"]')).toHaveText(["11", "20"]);
  });
});
