import { expect } from "./fixtures.js";
import { dialogButton } from "./variants.js";

/** Starts an editor, and returns what finds the middle of a cell on the screen. "r1c1.5" is an edge. */
export async function startEditor(app, button) {
  if (!(await app.dialog.isVisible())) await app.menu("Size and rules");
  await app.dialog.getByText("More rules").waitFor();
  if (!(await dialogButton(app, button).isVisible()))
    await app.dialog.getByText("More rules").click();
  await dialogButton(app, button).click();
  await expect(app.button("Done")).toBeVisible();
  const { x, y, width } = await app.element.getByRole("grid").boundingBox();
  const side = width / Math.sqrt(await app.cells.count());
  return (name) => {
    const [row, column] = name.match(/[\d.]+/g).map(Number);
    return { x: x + (column - 0.5) * side, y: y + (row - 0.5) * side };
  };
}

/** Starts an editor, and returns a mouse that drags through the named cells. */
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
