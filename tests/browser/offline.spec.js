// The site with no network, its updates, and the single file.
import { createHash } from "node:crypto";
import { cp, readdir, readFile, rename, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { boardIn } from "./support/blog.js";
import { App, test as base, expect } from "./support/fixtures.js";
import { EASY, EASY_SOLUTION } from "./support/puzzles.js";
import { DIST, serve } from "./support/server.js";

const test = base.extend({
  /** A copy of the site on a server of its own, which the test may change or stop. */
  host: async ({ origins }, use, info) => {
    const folder = info.outputPath("site");
    await cp(DIST, folder, { recursive: true });
    const host = await serve({ folder });
    origins.add(host.origin);
    await use({ ...host, folder });
    await host.stop();
  },
  /** The page after one visit, with a puzzle saved. */
  visited: async ({ host, page }, use) => {
    const app = new App(page, host.url);
    await app.open(EASY);
    await app.menu("Tools");
    await expect(app.dialog).toContainText("opens with no network");
    await page.keyboard.press("Escape");
    await use(app);
  },
});

test.use({ serviceWorkers: "allow" });

/** Turns the site into a later build: another script, under another name, with its own title. */
async function release(folder) {
  const edit = async (name, change) =>
    writeFile(join(folder, name), change(await readFile(join(folder, name), "utf8")));
  const script = (await readdir(folder)).find((name) => /^page-.*js$/.test(name));
  const next = "page-0123456789.js";
  await rename(join(folder, script), join(folder, next));
  await edit(next, (text) => text.replace("Sudoku solver", "Second build"));
  await edit("index.html", (text) => text.replace(script, next));
  const hash = createHash("sha256").update(await readFile(join(folder, next)));
  const entry = `"${next}":"${hash.digest("hex").slice(0, 10)}"`;
  await edit("sw.js", (text) =>
    text
      .replace(new RegExp(`"${script}":"\\w+"`), entry)
      .replace(script, next)
      .replace(/version:"\w+"/, 'version:"2"'),
  );
}

/** Runs in the page: looks for an update, and returns what became of it. */
async function attempt() {
  const worker = (await (await navigator.serviceWorker.ready).update()).installing;
  await new Promise((resolve) => worker.addEventListener("statechange", resolve));
  return worker.state;
}

const cacheNames = (page) => page.evaluate(() => caches.keys());

async function expectToSolve(board) {
  await board.expectLine(EASY);
  await board.press("Solve");
  await board.expectLine(EASY_SOLUTION);
}

test("after one visit, the site works with its server stopped", async ({ visited, host, page }) => {
  await host.stop();
  await page.goto(`${host.url}index.html?from=a-friend`);
  await page.goto(host.url);
  await page.reload();
  await expectToSolve(visited);
  await expect.poll(() => page.workers()).toHaveLength(1);
  const [name] = await cacheNames(page);
  const kept = async (name) => (await (await caches.open(name)).keys()).map(({ url }) => url);
  const files = (await page.evaluate(kept, name)).join();
  expect(files).toContain("wasm-scan");
  expect(files).not.toMatch(/shudu-(offline|widget|board)|\.mjs/);
});

test("a new build is offered, never swapped in, and keeps the saved puzzle", async ({
  visited,
  host,
  page,
  context,
}) => {
  await page.evaluate(() => caches.open("another site's"));
  const other = new App(await context.newPage(), host.url);
  await other.open();
  await release(host.folder);
  await page.reload();
  const update = (tab) => tab.getByRole("button", { name: "Update", exact: true }).click();
  await expect(page.getByText("A new version is ready")).toBeVisible();
  await expect(page).toHaveTitle(/Sudoku solver/);
  await update(page);
  await expect(page).toHaveTitle(/Second build/);
  await visited.expectLine(EASY);

  await host.stop();
  await expect(other.page).toHaveTitle(/Sudoku solver/);
  const oldScript = () => fetch(document.querySelector("script").src).then(({ ok }) => ok);
  expect(await other.page.evaluate(oldScript)).toBe(true);
  await update(other.page);
  await expect(other.page).toHaveTitle(/Second build/);
  expect(await cacheNames(page)).toContain("another site's");
});

test("an update clears the old build away, and one with a missing file is not offered", async ({
  visited,
  host,
  page,
}) => {
  const [first] = await cacheNames(page);
  await release(host.folder);
  await rm(join(host.folder, "icon.svg"));
  expect(await page.evaluate(attempt)).toBe("redundant");
  expect(await cacheNames(page)).toEqual([first]);

  await cp(join(DIST, "icon.svg"), join(host.folder, "icon.svg"));
  expect(await page.evaluate(attempt)).toBe("installed");
  await page.getByRole("button", { name: "Update", exact: true }).click();
  await expect(page).toHaveTitle(/Second build/);
  await visited.expectLine(EASY);
  expect(await cacheNames(page)).toEqual([first.replace(/\w+$/, "2")]);
});

test("a build is not installed while the host serves an old file, a cut one or a notice", async ({
  visited,
  host,
  page,
}) => {
  await release(host.folder);
  const [index, icon] = ["index.html", "icon.svg"].map((name) => join(host.folder, name));
  const fresh = await readFile(index, "utf8");
  const old = await readFile(join(DIST, "index.html"), "utf8");
  const cut = fresh.slice(0, fresh.indexOf("page-0123456789.js") + 18);
  for (const wrong of [old, "", "<h1>Down for maintenance</h1>", cut]) {
    await writeFile(index, wrong);
    expect(await page.evaluate(attempt)).toBe("redundant");
  }
  await writeFile(index, fresh.replace("</body>", "<!-- Added by the host --></body>"));
  await writeFile(icon, "<svg/>");
  expect(await page.evaluate(attempt)).toBe("redundant");
  await cp(join(DIST, "icon.svg"), icon);
  // What has not changed is not fetched again.
  await rm(join(host.folder, "parts"), { recursive: true });
  expect(await page.evaluate(attempt)).toBe("installed");
  await page.getByRole("button", { name: "Update", exact: true }).click();
  await expect(page).toHaveTitle(/Second build/);
  await visited.expectLine(EASY);
});

test("a deleted cache is refilled, or else said to be gone", async ({ visited, host, page }) => {
  const wipe = async () => {
    for (const name of await caches.keys()) await caches.delete(name);
  };
  await page.evaluate(wipe);
  await visited.menu("Tools");
  await expect(visited.dialog).toContainText("Shudu is saved");
  await page.keyboard.press("Escape");
  await host.stop();
  await page.reload();
  await visited.menu("Tools");
  await expect(visited.dialog).toContainText("Shudu is saved");
  await page.keyboard.press("Escape");
  await page.evaluate(wipe);
  await visited.menu("Tools");
  await expect(visited.dialog).toContainText("is gone from this browser");
});

test("Update asks before it loses a batch's answers", async ({ visited, host, page }) => {
  const press = (name) => page.getByRole("button", { name, exact: true }).click();
  await visited.drop("list.txt", `${EASY}\n${EASY}\n`);
  await expect(visited.dialog).toContainText("Finished");
  await page.keyboard.press("Escape");
  await release(host.folder);
  await page.evaluate(attempt);
  await page.getByRole("button", { name: "Update", exact: true }).dblclick();
  await expect(visited.dialog).toContainText("“list.txt” have not been downloaded");
  await press("Show me");
  await expect(visited.dialog).toContainText("Finished");
  await page.keyboard.press("Escape");
  await press("Update");
  await press("Update anyway");
  await expect(page).toHaveTitle(/Second build/);
});

test("Update asks before it loses a book", async ({ visited, host, page }) => {
  await page.evaluate(() => Object.assign(window, { print() {} }) && 0);
  await visited.menu("Share and print", "Book", "Make and print 6 puzzles");
  const print = visited.dialog.getByRole("button", { name: "Print 6 puzzles", exact: true });
  await expect(print).toBeVisible();
  await page.keyboard.press("Escape");
  await release(host.folder);
  await page.evaluate(attempt);
  await page.getByRole("button", { name: "Update", exact: true }).click();
  await expect(visited.dialog).toContainText("your book of puzzles");
  await visited.choose("Show me");
  await expect(print).toBeVisible();
});

test("the manifest is sound, and its icons have the sizes that it gives", async ({
  app,
  page,
  context,
}) => {
  await app.open();
  const { errors, data } = await (await context.newCDPSession(page)).send("Page.getAppManifest");
  expect(errors).toEqual([]);
  const { icons, start_url, display } = JSON.parse(data);
  expect([start_url, display]).toEqual(["./", "standalone"]);
  for (const size of [192, 512]) {
    const png = await readFile(
      join(DIST, icons.find(({ sizes }) => sizes === `${size}x${size}`).src),
    );
    expect([png.readUInt32BE(16), png.readUInt32BE(20)]).toEqual([size, size]);
  }
});

test("the page's policy refuses another origin", async ({ app, page, host }) => {
  await app.open();
  const reach = (url) =>
    fetch(url, { mode: "no-cors" }).then(
      () => "reached",
      () => "refused",
    );
  expect(await page.evaluate(reach, app.url)).toBe("reached");
  expect(await page.evaluate(reach, host.url)).toBe("refused");
});

test("the single file downloads from the menu, but never half of it, and works alone", async ({
  visited,
  host,
  page,
}, info) => {
  const single = join(host.folder, "shudu-offline.html");
  const whole = await readFile(single);
  await writeFile(single, whole.subarray(0, whole.length / 2));
  await visited.menu("Tools");
  await visited.dialog.getByRole("button", { name: /^Download/ }).click();
  await expect(visited.dialog.getByRole("alert")).toBeVisible();
  await writeFile(single, whole);
  const downloading = page.waitForEvent("download");
  await visited.dialog.getByRole("button", { name: /^Download/ }).click();
  const download = await downloading;
  expect(download.suggestedFilename()).toBe("shudu-offline.html");
  const file = info.outputPath("alone/shudu-offline.html");
  await download.saveAs(file);

  const app = new App(page, pathToFileURL(file).href);
  const strays = [];
  page.on(
    "request",
    (request) => /^(blob|data):|offline\.html/.test(request.url()) || strays.push(request.url()),
  );
  page.on("console", (message) => strays.push(message.text()));
  await app.open(EASY);
  await expectToSolve(app);
  await expect.poll(() => page.workers()).toHaveLength(1);
  await app.menu("Share and print");
  const link = app.dialog.getByLabel("A link to the puzzle");
  await expect(link).toHaveValue(/^file:.*shudu-offline\.html#p=530/);
  await app.dialog.getByLabel("The site’s address").fill("example.org/shudu");
  await expect(link).toHaveValue(/^https:\/\/example\.org\/shudu\/#p=530/);
  expect(strays).toEqual([]);
});

test("index.html, opened from its folder, hands over to the single file", async ({ page }) => {
  await page.goto(`${pathToFileURL(join(DIST, "index.html"))}#p=${EASY}`, { waitUntil: "commit" });
  await page.waitForURL(/shudu-offline\.html/);
  await expectToSolve(boardIn(page));
});
