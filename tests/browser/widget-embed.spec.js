// embed.html, the example post and the manual's examples.
import { readFileSync } from "node:fs";
import { SNIPPETS } from "../../www/page/share/snippets.js";
import { boardIn, enter, expect, test } from "./support/blog.js";
import { EASY, LATIN, LATIN_SOLUTION } from "./support/puzzles.js";

const MANUAL = readFileSync(new URL("../../docs/embedding.md", import.meta.url), "utf8");

test("embed.html takes its settings from the address, and follows it", async ({ page, site }) => {
  await page.goto(`${site.url}embed.html#p=${EASY}&lang=zh&theme=dark&hide=solve,hint&mode=enter`);
  const board = boardIn(page);
  await board.expectLine(EASY);
  await expect(board.element.locator("[part=board]")).toHaveCSS("color-scheme", "dark");
  await expect(board.button("撤销")).toBeVisible();
  await expect(board.button("求解")).toHaveCount(0);
  await page.goto(`${site.url}embed.html#p=${LATIN}&rules=latin`);
  await board.press("Solve");
  await board.expectLine(LATIN_SOLUTION);
  await page.goto(`${site.url}embed.html#p=${EASY.slice(9)}`);
  await expect(board.element.getByRole("alert")).toContainText("72");
  await expect(board.cells).toHaveCount(0);
});

test("it fits sandboxed frames of many shapes", async ({ blog, page, site }) => {
  await blog(`<iframe sandbox="allow-scripts" src="${site.url}embed.html#p=${EASY}"></iframe>`);
  const frame = page.locator("iframe");
  await boardIn(frame.contentFrame()).expectUnique();
  const overflow = () =>
    page.frames()[1].evaluate(() => {
      const { scrollWidth, scrollHeight } = document.documentElement;
      return [innerWidth, scrollWidth - innerWidth, scrollHeight - innerHeight];
    });
  for (const [width, height] of [
    [280, 600],
    [400, 500],
    [600, 400],
    [800, 450],
    [480, 760],
  ]) {
    await frame.evaluate((element, size) => Object.assign(element, size), { width, height });
    await expect.poll(overflow).toEqual([width, 0, 0]);
  }
});

test("the example post's boards work", async ({ page, site }) => {
  await page.goto(`${site.url}example-post.html`);
  await boardIn(page).expectLine(EASY);
  const small = boardIn(page, 1);
  await small.expectUnique();
  for (const [cell, digit] of [..."1324423124133142"].entries()) {
    await enter(small, Math.floor(cell / 4) + 1, (cell % 4) + 1, digit);
  }
  await expect(page.locator("#applause")).toContainText("Well done");
});

test("every HTML example in the manual gives working boards", async ({
  blog,
  page,
  site,
  script,
}) => {
  // diagram.spec.js has the diagrams and the daily puzzles.
  const examples = [...MANUAL.matchAll(/```html\n(.*?)```/gs)]
    .map((match) => match[1])
    .filter((html) => !/^<shudu-board (view|daily)=/.test(html));
  expect(examples.length).toBeGreaterThan(3);
  for (const example of examples) {
    const body = example.replaceAll("https://example.org/shudu/", site.url);
    await blog(body.includes("<script src") ? body : script + body);
    if (body.startsWith("<a ")) await page.getByRole("link").click();
    const scope = body.startsWith("<iframe") ? page.frameLocator("iframe") : page;
    await boardIn(scope).expectUnique();
  }
});

test("every variable and part in the manual has its effect", async ({ blog, page, script }) => {
  const names = (pattern) => [...MANUAL.matchAll(pattern)].map((match) => match[1]);
  await blog(`${script}<shudu-board puzzle="#p=${EASY}&entries=${"004".padEnd(81, "0")}"
    style="--shudu-background:rgb(1,2,3);--shudu-text:rgb(4,5,6);--shudu-accent:rgb(7,8,9);--shudu-font:cursive"></shudu-board>`);
  const board = boardIn(page);
  await board.press("Solve");
  const part = (name) => board.element.locator(`[part~=${name}]`).first();
  await expect(part("board")).toHaveCSS("background-color", "rgb(1, 2, 3)");
  await expect(part("given")).toHaveCSS("color", "rgb(4, 5, 6)");
  await expect(part("entry")).toHaveCSS("color", "rgb(7, 8, 9)");
  await expect(part("key")).toHaveCSS("font-family", "cursive");
  expect(names(/^\| `(--[\w-]+)`/gm)).toHaveLength(4);
  const parts = names(/`::part\((\w+)\)`/g);
  expect(parts.length).toBeGreaterThan(8);
  for (const name of parts) await expect(part(name), name).toBeVisible();
});

for (const reader of ["light", "dark"]) {
  test(`a dark blog shows round the frame's board, for a reader who prefers ${reader}`, async ({
    blog,
    page,
    site,
  }) => {
    await page.emulateMedia({ colorScheme: reader });
    const embedding = {
      site: site.url,
      fragment: `#p=${EASY}`,
      size: 9,
      ruleCount: 0,
      mode: "play",
      label: "Sudoku",
    };
    const frame = SNIPPETS.frame({ ...embedding, look: { theme: "dark" } });
    for (const scheme of ["dark", "normal"]) {
      await blog(
        `<style>html { background: #203; color-scheme: ${scheme} } iframe { height: auto }</style>${frame}`,
      );
      await boardIn(page.frameLocator("iframe")).expectUnique();
      expect((await page.locator("iframe").boundingBox()).height).toBe(820);
      const patch = (x) =>
        page.screenshot({ fullPage: true, clip: { x, y: 824, width: 2, height: 2 } });
      expect((await patch(100)).equals(await patch(700)), scheme).toBe(true);
    }
  });
}

test("with Solve and Hint hidden, Clear stays a small button", async ({ blog, page, script }) => {
  await blog(
    `${script}<shudu-board puzzle="${EASY}" hide="solve hint" style="width:360px"></shudu-board>`,
  );
  expect((await boardIn(page).button("More").boundingBox()).width).toBeLessThan(130);
});
