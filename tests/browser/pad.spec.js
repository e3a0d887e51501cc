import { boardIn, expect, setPuzzle, test } from "./support/blog.js";

const SIZES = Array.from({ length: 22 }, (_, index) => index + 4);

/** The names of the keys that show nothing, or show something cut off or outside themselves. */
function misfits(keys) {
  const holds = (outer, inner) =>
    inner.left >= outer.left - 0.5 && inner.right <= outer.right + 0.5;
  const isClippedAway = (part) =>
    getComputedStyle(part.parentElement).overflow === "hidden" &&
    part.getBoundingClientRect().top >= part.parentElement.getBoundingClientRect().bottom - 0.5;
  const fits = (key) => {
    const parts = [...key.querySelectorAll("svg, span:not(:has(*))")];
    const shown = parts.filter((part) => !isClippedAway(part));
    const inside = (part) => holds(key.getBoundingClientRect(), part.getBoundingClientRect());
    return shown.length > 0 && shown.every(inside);
  };
  return keys.filter((key) => !fits(key)).map((key) => key.textContent.trim() || key.title);
}

for (const [mode, name] of Object.entries({ play: "Pencil", enter: "Skip" })) {
  test(`${name} and Erase fit their keys at every size, on the narrowest board`, async ({
    blog,
    script,
    page,
  }) => {
    await blog(`${script}<shudu-board mode="${mode}" style="width:280px"></shudu-board>`);
    const board = boardIn(page);
    for (const size of SIZES) {
      const puzzle = { version: 1, size, givens: "1".padEnd(size * size, ".") };
      await setPuzzle(board, puzzle);
      await expect(board.cells).toHaveCount(size * size);
      const keys = board.button(name).or(board.button("Erase"));
      await expect(keys).toHaveCount(2);
      expect.soft(await keys.evaluateAll(misfits), `${size}×${size}`).toEqual([]);
    }
  });
}

/** Whether the key's symbol fits across it, and stays clear of the count of digits left. */
function isLegible(key) {
  const range = document.createRange();
  range.selectNodeContents(key);
  const symbol = range.getBoundingClientRect();
  const box = key.getBoundingClientRect();
  const countTop = box.top + Number.parseFloat(getComputedStyle(key, "::after").top);
  return symbol.width <= box.width && symbol.bottom <= countTop;
}

test("a key above 9×9 has room for a two-figure number and its count", async ({
  blog,
  script,
  page,
}) => {
  await blog(`${script}<shudu-board mode="play" style="width:280px"></shudu-board>`);
  const board = boardIn(page);
  for (const size of SIZES.filter((size) => size > 9)) {
    const row = (first) => [first, ...Array(size - 1).fill(0)];
    const puzzle = JSON.stringify([row(size), ...Array(size - 1).fill(row(0))]);
    await setPuzzle(board, puzzle);
    await expect(board.cells).toHaveCount(size * size);
    const key = board.element.locator(".digit").last();
    await expect(key).toHaveText(`${size}`);
    expect.soft(await key.evaluate(isLegible), `${size}×${size}`).toBe(true);
  }
});
