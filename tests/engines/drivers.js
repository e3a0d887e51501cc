// One small interface over three browsers: goto, evaluate, click at a point, type, close.
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { chromium } from "playwright-core";
import { launchOptions } from "../../scripts/lib/chromium.js";

const locate = (name) => spawnSync("which", [name], { encoding: "utf8" }).stdout?.trim();

/** Repeats `probe` until it gives something, and returns that. */
export async function until(probe, what) {
  const deadline = Date.now() + 60_000;
  while (Date.now() < deadline) {
    const found = await probe();
    if (found) return found;
    await sleep(100);
  }
  throw new Error(`Gave up waiting for ${what}`);
}

async function throughPlaywright(options) {
  const browser = await chromium.launch(options);
  const page = await browser.newPage();
  return {
    goto: (url) => page.goto(url),
    evaluate: (script, arg) => page.evaluate(script, arg),
    click: ({ x, y }) => page.mouse.click(x, y),
    type: (text) => page.keyboard.type(text),
    close: () => browser.close(),
  };
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await new Promise((resolve) => server.close(resolve));
  return port;
}

/** Playwright drives only its own builds of Firefox and WebKit, and these are the system's. */
async function throughWebDriver([command, ...args], alwaysMatch = {}) {
  const port = await freePort();
  args.push("--host=127.0.0.1", `--port=${port}`);
  const driver = spawn(command, args, { detached: true, stdio: "ignore" });
  const stop = () => process.kill(-driver.pid);
  async function send(method, path, body) {
    const headers = { "content-type": "application/json" };
    const request = { method, headers, body: body && JSON.stringify(body) };
    const { value } = await (await fetch(`http://127.0.0.1:${port}${path}`, request)).json();
    if (value?.error) throw new Error(`${path}: ${value.error} ${value.message}`);
    return value;
  }
  let session;
  try {
    await until(() => send("GET", "/status").catch(() => {}), command);
    session = `/session/${(await send("POST", "/session", { capabilities: { alwaysMatch } })).sessionId}`;
  } catch (error) {
    stop();
    throw error;
  }
  const act = (type, actions) =>
    send("POST", `${session}/actions`, { actions: [{ type, id: type, actions }] });
  return {
    goto: (url) => send("POST", `${session}/url`, { url }),
    evaluate: (script, ...args) =>
      send("POST", `${session}/execute/sync`, { script: `return (${script})(...arguments)`, args }),
    click: ({ x, y }) =>
      act("pointer", [
        { type: "pointerMove", x, y },
        { type: "pointerDown", button: 0 },
        { type: "pointerUp", button: 0 },
      ]),
    type: (text) =>
      act(
        "key",
        [...text].flatMap((value) => ["keyDown", "keyUp"].map((type) => ({ type, value }))),
      ),
    close: () => send("DELETE", session).finally(stop),
  };
}

const launch = launchOptions();
const firefox = locate("firefox-esr") || locate("firefox");

export const ENGINES = [
  {
    name: "Chromium",
    isInstalled: Boolean(launch.executablePath),
    start: () => throughPlaywright(launch),
  },
  {
    name: "Firefox",
    isInstalled: Boolean(firefox && locate("geckodriver")),
    start: () =>
      throughWebDriver(["geckodriver"], {
        "moz:firefoxOptions": { binary: firefox, args: ["-headless"] },
      }),
  },
  {
    name: "WebKit",
    isInstalled: Boolean(locate("WebKitWebDriver") && locate("xvfb-run")),
    start: () => throughWebDriver(["xvfb-run", "-a", "WebKitWebDriver"]),
  },
];
