// SudokuPad's links in the page. Its server is played by a route, and never reached.
import { readFileSync } from "node:fs";
import { expect, test } from "./support/fixtures.js";

const caseText = (name) => readFileSync(new URL(`../data/cases/${name}`, import.meta.url), "utf8");

const SHORT = "https://sudokupad.app/abcde12345";
const DATA = "https://sudokupad.app/api/puzzle/abcde12345";
const SHARED = { "access-control-allow-origin": "*" };
const bare = caseText("scl-videos.txt").trim().replace("https://sudokupad.app/", "");

test.use({ serviceWorkers: "block" });

/** Answers in SudokuPad's place, and returns the requests that have come. */
async function playServer({ context, origins }, answer) {
  const requests = [];
  origins.add(new URL(DATA).origin);
  await context.route("https://sudokupad.app/**", async (route) => {
    requests.push({ url: route.request().url(), ...(await route.request().allHeaders()) });
    await answer(route);
  });
  return requests;
}

test("a short link is fetched only on a press, and tells nothing of the user", async ({
  app,
  context,
  origins,
}) => {
  const answer = (route) => route.fulfill({ body: bare, headers: SHARED });
  const requests = await playServer({ context, origins }, answer);
  await context.addCookies([{ name: "a", value: "b", url: SHORT, sameSite: "None", secure: true }]);
  await app.open();
  await app.paste(SHORT);
  await expect(app.dialog).toContainText("holds only an id");
  expect(requests).toEqual([]);
  await app.choose("Fetch it from SudokuPad");
  await app.expectUnique();
  expect(requests.map(({ url, cookie, referer }) => [url, cookie, referer])).toEqual([
    [DATA, undefined, undefined],
  ]);
});

for (const [fault, answer] of Object.entries({
  "is refused": (route) => route.abort(),
  "brings no puzzle": (route) => route.fulfill({ body: "<h1>Not found</h1>", headers: SHARED }),
  "brings too much": (route) => route.fulfill({ body: bare.padEnd(2 ** 21), headers: SHARED }),
})) {
  test(`if the fetch ${fault}, the data can be pasted`, async ({ app, context, origins }) => {
    await playServer({ context, origins }, answer);
    await app.open();
    await app.paste(SHORT);
    await app.choose("Fetch it from SudokuPad");
    await expect(app.dialog.getByRole("link")).toHaveAttribute("href", DATA);
    await app.choose("Paste it");
    await app.dialog.getByRole("textbox").fill(bare);
    await app.choose("Read puzzle");
    await app.expectUnique();
  });
}

test("what fog hides is shown only if the user asks", async ({ app }) => {
  await app.open();
  await app.paste(caseText("scl-fog-triggers.txt"));
  await app.choose("Keep it hidden");
  await app.expectLine(".".repeat(81));
  await app.paste(caseText("scl-fog-triggers.txt"));
  await app.choose("Show every clue");
  await app.expectLine("1.....3..4.....2");
});

test("a guess stays one through a reload, until it is confirmed", async ({ app, page }) => {
  await app.open();
  await app.paste(caseText("scl-usual-drawing.txt"));
  await expect(app.status).toContainText("guessed");
  await page.reload();
  await app.press("Check the guesses");
  await expect(app.dialog.getByRole("combobox", { name: "Grey lines with a bulb" })).toHaveValue(
    "Thermo",
  );
  await app.choose("Confirm");
  await expect(app.status).toContainText("Exactly one solution");
});

test("decoration is drawn as text and shapes, also after a reload", async ({ app, page }) => {
  const note = "<img src=//example.org/a>";
  const rows = "[[,,,],[,,,],[,,,],[,,,]]";
  await app.open();
  await app.paste(`{id:'a',ce:${rows},o:[{ct:[2,2],te:'${note}'}],metadata:{rules:'Be kind.'}}`);
  for (const _ of ["pasted", "reloaded"]) {
    await expect(app.element.locator("svg text", { hasText: note })).toBeVisible();
    await expect(app.element).toContainText("Be kind.");
    await page.reload();
  }
});
