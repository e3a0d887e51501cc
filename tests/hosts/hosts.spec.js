// Shudu inside what other people's tools build: two blogs, and an app. scripts/test-hosts runs it.
import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { SNIPPETS } from "../../www/page/share/snippets.js";
import { test as base, boardIn, expect } from "../browser/support/blog.js";
import { EASY, EASY_SOLUTION } from "../browser/support/puzzles.js";
import { serve } from "../browser/support/server.js";

const HERE = resolve("tests/hosts");
const MANUAL = readFileSync("docs/embedding.md", "utf8");
const KILLER = "#p=0004000000030000&cages=3r1c1r1c2-7r4c3r4c4-end";

const test = base.extend({
  /** A folder outside the checkout, with the tools installed, and a way to run them there. */
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from it.
  project: async ({}, use) => {
    const folder = mkdtempSync(join(tmpdir(), "shudu-host-"));
    const run = (command, ...args) =>
      execFileSync(command, args, { cwd: folder, encoding: "utf8" });
    const write = (name, text) => {
      mkdirSync(dirname(join(folder, name)), { recursive: true });
      writeFileSync(join(folder, name), text);
    };
    const copy = (from, to = ".") =>
      cpSync(join(HERE, from), join(folder, to), { recursive: true, verbatimSymlinks: true });
    const addTools = () => ["package.json", "node_modules"].map((name) => copy(name, name));
    await use({ folder, run, write, copy, addTools });
    rmSync(folder, { recursive: true });
  },

  /** `publish(folder)` serves a built site, and returns its address. */
  publish: async ({ origins }, use) => {
    let host;
    await use(async (folder) => {
      host = await serve({ folder });
      origins.add(host.origin);
      return host.url;
    });
    await host?.stop();
  },
});

/** A post with the snippets of Share and embed, each straight after a line of prose. */
function post(site, wrap = (html) => html) {
  const embedding = {
    site: site.url,
    size: 9,
    ruleCount: 0,
    mode: "play",
    look: {},
    label: "Play it",
  };
  const snippets = [
    SNIPPETS.element({ ...embedding, fragment: `#p=${EASY.replaceAll(".", "0")}` }),
    SNIPPETS.element({ ...embedding, fragment: KILLER, look: { hide: "solve" } }),
    SNIPPETS.frame({ ...embedding, fragment: `#p=${EASY.replaceAll(".", "0")}` }),
  ];
  const body = snippets.map((html) => `Here is a puzzle:\n${wrap(html)}`).join("\n\n");
  return `---\ntitle: Puzzles\ndate: 2020-01-01\n---\n\n${body}\n\nThe *end*.\n`;
}

async function expectPostToWork(page) {
  await boardIn(page).press("Solve");
  await boardIn(page).expectLine(EASY_SOLUTION);
  await expect(boardIn(page, 1).described(/cage/i).first()).toBeVisible();
  await expect(boardIn(page, 1).button("Solve")).toHaveCount(0);
  await expect(page.getByText("Play it").first()).toBeHidden();
  await page.locator("iframe").scrollIntoViewIfNeeded();
  await boardIn(page.frameLocator("iframe")).expectUnique();
  expect((await page.locator("iframe").boundingBox()).height).toBe(820);
  await expect(page.locator("em")).toHaveText("end");
}

/** The text of the manual's one block in a language. */
const blockOf = (language) => MANUAL.match(new RegExp(`\`\`\`${language}\n(.*?)\`\`\``, "s"))[1];

test("a Hugo post, with the manual's setting", async ({ project, publish, site, page }) => {
  project.copy("hugo");
  project.write("hugo.toml", readFileSync(join(HERE, "hugo/hugo.toml")) + blockOf("toml"));
  project.write("content/puzzles.md", post(site));
  project.run("hugo", "--minify");
  await page.goto(`${await publish(join(project.folder, "public"))}puzzles/`);
  await expectPostToWork(page);
});

test("a Hexo post, in the default theme", async ({ project, publish, site, page, origins }) => {
  // The theme asks a CDN for its icons. The request is stopped before it leaves the browser.
  const ICONS = "https://cdn.jsdelivr.net";
  origins.add(ICONS);
  await page.route(`${ICONS}/**`, (route) => route.abort());
  project.addTools();
  project.write(
    "_config.yml",
    "url: https://example.org/games/shudu\ntheme: landscape\npermalink: :title/\n",
  );
  project.write("source/_posts/puzzles.md", post(site));
  project.run("npx", "hexo", "generate");
  await page.goto(`${await publish(join(project.folder, "public"))}puzzles/`);
  await expectPostToWork(page);
});

test("the tarball type-checks and runs in a Vite app with React", async ({
  project,
  publish,
  page,
}) => {
  project.addTools();
  project.copy("app");
  const tarball = project.run("npm", "pack", "--silent", resolve(".")).trim();
  project.run("npm", "install", "--prefer-offline", "--no-audit", "--no-fund", `./${tarball}`);
  project.run(resolve("node_modules/.bin/tsc"), "-p", ".");
  project.run("npx", "vite", "build", "--base", "./");
  const parts = [];
  page.on("request", (request) => parts.push(request.url()));
  await page.goto(await publish(join(project.folder, "dist")));
  await expect(page.getByRole("heading")).toHaveText("easy");
  await expect(page).toHaveTitle(/^multiple unique TimeoutError/);
  await boardIn(page).press("Solve");
  await expect(page.locator("output")).toHaveText(/^[1-6]{36}$/);
  expect(parts.join()).toMatch(/assets\/wasm-rest/);
});
