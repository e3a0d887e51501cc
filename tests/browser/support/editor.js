import { expect } from "./fixtures.js";
import { dialogButton, rulesButton } from "./variants.js";

/** The buttons of the dialog that lead straight to a tool. Any other name is a rule's. */
const IN_DIALOG = /^(Draw|Edit) |^Jigsaw$|^Set a puzzle$/;

/** Takes a tool up, and returns what finds the middle of a cell on the screen. "r1c1.5" is an edge. */
export async function startEditor(app, name) {
  // By keyboard, since a click leaves a shield against a double tap, which has to be waited out.
  const press = (button) => button.press("Enter");
  const isInDialog = IN_DIALOG.test(name);
  if (isInDialog || !(await app.button("Add clues").isVisible())) {
    if (!(await app.dialog.isVisible())) await press(rulesButton(app));
    await press(dialogButton(app, isInDialog ? name : /^(Draw|Edit) (clues|cages)$/));
  }
  await expect(app.button("Done")).toBeVisible();
  if (!isInDialog) {
    const tray = app.element.getByRole("group", { name: "Add clues" });
    if (!(await tray.isVisible())) await press(app.button("Add clues"));
    await press(tray.getByRole("button", { name, exact: true }));
  }
  await expect(app.page.locator("span[style*='position: fixed']")).toHaveCount(0);
  const { x, y, width } = await app.element.getByRole("grid").boundingBox();
  const side = width / Math.sqrt(await app.cells.count());
  return (name) => {
    const [row, column] = name.match(/[\d.]+/g).map(Number);
    return { x: x + (column - 0.5) * side, y: y + (row - 0.5) * side };
  };
}

/** Takes a tool up, and returns a mouse that drags through the named cells. */
export async function startWithMouse(app, button) {
  const locate = await startEditor(app, button);
  const { mouse } = app.page;
  return async (...names) => {
    for (const [index, { x, y }] of names.map(locate).entries()) {
      await mouse.move(x, y);
      if (index === 0) await mouse.down();
    }
    await mouse.up();
  };
}

export async function pressKeys(page, keys) {
  for (const key of keys.split(" ")) await page.keyboard.press(key);
}
