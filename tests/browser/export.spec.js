import { expect, test } from "./support/fixtures.js";
import { EASY, EMPTY } from "./support/puzzles.js";
import {
  dialogButton,
  downloadBy,
  EXAMPLES,
  expectAccessible,
  openDocument,
} from "./support/variants.js";

test("every format downloads as its preview shows, and reads back", async ({ app }) => {
  await app.open(EASY);
  await app.menu("Share and print", "Text");
  const files = [];
  for (const label of await app.dialog.getByRole("option").allTextContents()) {
    await app.dialog.getByLabel("Format").selectOption({ label });
    const file = await downloadBy(app, "Download");
    expect(`${file.bytes}`).toBe(`${await app.dialog.getByRole("textbox").inputValue()}\n`);
    files.push(file);
  }
  expect(new Set(files.map(({ bytes }) => `${bytes}`)).size).toBe(7);
  await dialogButton(app, "Close").click();
  for (const { name, bytes } of files) {
    await app.drop("empty.txt", EMPTY);
    await app.expectLine(EMPTY);
    await app.drop(name, bytes);
    await app.expectLine(EASY);
  }
});

test("a format that cannot hold the rules says so", async ({ app, page }) => {
  await openDocument(app, EXAMPLES.killer);
  await app.menu("Share and print", "Text");
  expect(JSON.parse(await app.dialog.getByRole("textbox").inputValue())).toEqual(EXAMPLES.killer);
  await expectAccessible(page);
  await app.dialog.getByLabel("Format").selectOption("One line");
  await expect(app.dialog.getByRole("alert")).toContainText("cannot hold cages");
  await expect(dialogButton(app, "Copy")).toHaveCount(0);
});

for (const hasApi of [true, false]) {
  test(`Copy works ${hasApi ? "with" : "without"} the clipboard API`, async ({
    app,
    page,
    context,
  }) => {
    await context.grantPermissions(["clipboard-read", "clipboard-write"]);
    await app.open(EASY);
    const clipboard = await page.evaluateHandle(() => navigator.clipboard);
    await clipboard.evaluate((api) => api.writeText("something else"));
    if (!hasApi) await page.evaluate(() => delete Navigator.prototype.clipboard);
    await app.menu("Share and print", "Text");
    await dialogButton(app, "Copy").click();
    await expect.poll(() => clipboard.evaluate((api) => api.readText())).toBe(EASY);
    await expect(dialogButton(app, "Copy")).toBeFocused();
  });
}
