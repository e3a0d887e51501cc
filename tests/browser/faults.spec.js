import { App, expect, test } from "./support/fixtures.js";
import {
  AMBIGUOUS,
  EASY,
  EASY_SOLUTION,
  EMPTY,
  HARD,
  LATIN,
  LATIN_SOLUTION,
  MISTYPED,
} from "./support/puzzles.js";

/** The first verdict on a classic puzzle takes no worker. */
const FOR_A_WORKER = `${LATIN}&rules=latin`;

// These tests replace the site's files, which a service worker would hide.
test.use({ serviceWorkers: "block" });

/** Runs `fault` in the nth worker, before each of its calls. */
async function sabotageWorkers(context, fault) {
  let started = 0;
  await context.route(/worker-[\w-]+\.js/, async (route) => {
    const source = await (await route.fetch()).text();
    const wrapper = `{
      const answer = self.onmessage;
      self.onmessage = (event) => {
        if (event.data.name) (${fault})(${++started}, event.data);
        answer(event);
      };
    }`;
    await route.fulfill({ contentType: "text/javascript", body: `${source}\n${wrapper}` });
  });
}

const saves = (page) =>
  page.evaluate(() =>
    Object.entries(localStorage).filter(([key]) => key.startsWith("shudu:save:")),
  );

test("a worker that panics is replaced, and the puzzle is solved", async ({ app, context }) => {
  await sabotageWorkers(context, (worker, call) => {
    if (worker > 1) return;
    const panic = () => {
      throw new WebAssembly.RuntimeError("unreachable");
    };
    Object.defineProperty(call.args, 0, { get: panic });
  });
  await app.open(FOR_A_WORKER);
  await app.press("Solve");
  await app.expectLine(LATIN_SOLUTION);
});

test("workers that keep failing are reported, and a retry works", async ({ app, context }) => {
  await sabotageWorkers(context, (worker) => {
    if (worker <= 2) throw new Error("out of memory");
  });
  await app.open(FOR_A_WORKER);
  await expect(app.status).toContainText("stopped unexpectedly");
  await app.expectLine(LATIN);
  await app.press("Keep searching");
  await expect(app.status).toContainText("one solution");
});

test("after a worker fails to download, the page solves without one, and then tries again", async ({
  app,
  context,
  page,
}) => {
  await context.route(/worker-[\w-]+\.js/, (route) => route.abort());
  await page.clock.install();
  await app.open(EASY);
  await expect(app.element).toContainText("Easy");
  expect(page.workers()).toHaveLength(0);
  await context.unrouteAll();
  await page.clock.fastForward(60_000);
  await app.paste(AMBIGUOUS);
  await expect(app.status).toContainText("8 solutions");
  await expect.poll(() => page.workers()).toHaveLength(1);
});

test("the page starts where the main thread may only instantiate asynchronously", async ({
  app,
  page,
}) => {
  await page.addInitScript(() => {
    const refuse = () => {
      throw new RangeError("disallowed on the main thread");
    };
    WebAssembly.Instance = new Proxy(WebAssembly.Instance, { construct: refuse });
  });
  await app.open(EASY);
  await expect(app.status).toContainText("one solution");
});

test("a browser that is too old is told which ones work", async ({ app, page }) => {
  await page.addInitScript(() => delete Array.prototype.with);
  await page.goto(app.url);
  await expect(page.getByRole("alert")).toContainText("Firefox 115");
});

test("a worker that is ended mid-solve is noticed and replaced", async ({ app, context, page }) => {
  await sabotageWorkers(context, (worker) => {
    while (worker === 1);
  });
  await page.clock.install();
  await page.addInitScript(() => {
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (message, ...rest) {
      post.call(this, message, ...rest);
      if (message.name) window.busyWorker = this;
    };
  });
  await app.open(FOR_A_WORKER);
  await expect.poll(() => page.evaluate(() => Boolean(window.busyWorker))).toBe(true);
  await page.evaluate(() => window.busyWorker.terminate());
  await page.clock.fastForward(30_000);
  await expect(app.status).toContainText("one solution");
});

test("a slow search can be cancelled, and is never given as a verdict", async ({
  app,
  context,
}) => {
  await sabotageWorkers(context, (worker) => {
    while (worker === 1);
  });
  await app.open(FOR_A_WORKER);
  await app.press("Cancel");
  await expect(app.status).toContainText("Stopped before finding");
  await app.press("Solve");
  await app.expectLine(LATIN_SOLUTION);
});

test("edits during a slow search never show its answer", async ({ app, context, page }) => {
  await sabotageWorkers(context, () => {
    const end = Date.now() + 1500;
    while (Date.now() < end);
  });
  await app.open(MISTYPED);
  await app.cell(9, 8).click();
  await app.status.evaluate((status) => {
    window.said = [];
    const note = () => window.said.push(status.textContent);
    new MutationObserver(note).observe(status, { subtree: true, characterData: true });
  });
  // In one task: make it unique, ask for that solution, then make it ambiguous.
  await app.element.evaluate(({ shadowRoot }) => {
    const buttons = [...shadowRoot.querySelectorAll("button")];
    const press = (name) => buttons.find((button) => button.textContent.trim() === name).click();
    press("7");
    press("Solve");
    setTimeout(() => {
      shadowRoot.querySelectorAll("[role=gridcell]")[20].click();
      shadowRoot.querySelector(".erase").click();
    }, 500);
  });
  await expect(app.status).toContainText("8 solutions");
  await app.expectLine(AMBIGUOUS);
  expect((await page.evaluate(() => window.said)).join()).not.toContain("one solution");
});

test("with storage full, the page warns, works on, and keeps the last save", async ({
  app,
  page,
}) => {
  await app.open(EASY);
  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  await app.press("Solve");
  await app.expectLine(EASY_SOLUTION);
  await expect(page.getByRole("alert")).toContainText("full or blocked");
  await page.reload();
  await app.expectLine(EASY);
});

test("with storage blocked, the page warns and works", async ({ app, page }) => {
  await page.addInitScript(() => {
    const get = () => {
      throw new DOMException("denied", "SecurityError");
    };
    for (const name of ["localStorage", "sessionStorage"])
      Object.defineProperty(window, name, { get });
  });
  await app.open(EASY);
  await app.press("Solve");
  await app.expectLine(EASY_SOLUTION);
  await expect(page.getByRole("alert")).toContainText("full or blocked");
});

const SPOILT = {
  "cut short": [(text) => text.slice(0, 200), "damaged"],
  "wrong in one field": [(text) => text.replace('"marks":[0', '"marks":["x"'), "damaged"],
  "from a later version": [(text) => text.replace('"version":1', '"version":7'), "version 7"],
};
for (const [name, [spoil, reason]] of Object.entries(SPOILT)) {
  test(`a save that is ${name} is named as such, and left intact`, async ({ app, page, site }) => {
    await app.open(EASY);
    const [[key, text]] = await saves(page);
    await page.goto(`${site.url}icon.svg`);
    await page.evaluate((entry) => localStorage.setItem(...entry), [key, spoil(text)]);
    await app.open();
    await expect(page.getByRole("alert")).toContainText(reason);
    await app.type("12");
    await page.reload();
    await app.expectLine(`12${EMPTY.slice(2)}`);
    expect(await saves(page)).toContainEqual([key, spoil(text)]);
  });
}

test("a link from a later version is refused by name, and left in the address", async ({
  app,
  page,
}) => {
  await app.open(EASY);
  await app.open(`${HARD}&v=2`);
  await expect(app.status).toContainText(/version 2/);
  await app.expectLine(EASY);
  expect(page.url()).toContain("&v=2");
});

test("two tabs on one puzzle each keep their own work", async ({ app, context, page }) => {
  await app.open(EASY);
  const other = new App(await context.newPage(), app.url);
  await other.open();
  await other.expectLine(EASY);
  await app.type("1");
  await other.type("2");
  await page.reload();
  await other.page.reload();
  await app.expectLine(`1${EASY.slice(1)}`);
  await other.expectLine(`2${EASY.slice(1)}`);
});

for (const [name, response] of [
  ["missing", { status: 404 }],
  ["answered with a web page", { contentType: "text/html", body: "<!doctype html>" }],
]) {
  test(`wasm that is ${name} is reported, and the save outlasts it`, async ({ app, page }) => {
    // The browser itself complains of a script that is a web page.
    await page.addInitScript(() =>
      addEventListener("error", (event) => /'<'/.test(event.message) && event.preventDefault()),
    );
    await app.open(EASY);
    await app.type("1");
    await page.route(/\/wasm-/, (route) => route.fulfill(response));
    await page.reload();
    await expect(app.status).toContainText("did not load");
    await page.unrouteAll();
    await app.press("Try again");
    await expect(app.status).toContainText("No solution");
    await app.expectLine(`1${EASY.slice(1)}`);
  });
}

test("markup in a link or a paste is shown as text", async ({ app }) => {
  await app.open(`${EASY}&rules=<b>x`);
  await expect(app.status).toContainText("<b>x");
  await app.paste(JSON.stringify({ version: 1, size: 9, givens: EASY, rules: ["<i>y"] }));
  await expect(app.status).toContainText("<i>y");
  await expect(app.status.locator("b, i")).toHaveCount(0);
});
