// What the page loads on first use.
import { messageOf } from "../../engine/errors.js";
import { say } from "../../messages/index.js";

/** @import { Shell } from "./shell.js" */

/** A part that takes this long is announced. */
const SLOW_MS = 400;

/** Counts requests, so that a slow part does not open over what the user has asked for since. */
let latest = 0;

/**
 * Drops the request for a part that is still on its way, so that it opens nothing when it arrives.
 * @param {Shell} shell
 */
export function stopWaiting(shell) {
  if (!document.body.classList.contains("waiting")) return;
  latest++;
  document.body.classList.remove("waiting");
  shell.announce("part");
}

/**
 * Wraps a function of the shell that is in a later part. If the part does not load, a banner says
 * so and offers to try again.
 * @template {unknown[]} Args
 * @param {() => Promise<(shell: Shell, ...args: Args) => unknown>} load
 * @returns {(shell: Shell, ...args: Args) => Promise<unknown>}
 */
export function later(load) {
  return async function attempt(shell, ...args) {
    const request = ++latest;
    const slow = setTimeout(
      () =>
        request === latest && shell.announce("part", { message: say("loading"), isBrief: true }),
      SLOW_MS,
    );
    document.body.classList.add("waiting");
    const run = await load().catch((error) => {
      const offer = { label: say("try_again"), take: () => attempt(shell, ...args) };
      return () => shell.announce("part", { message: messageOf(error), offer });
    });
    clearTimeout(slow);
    if (request !== latest) return undefined;
    stopWaiting(shell);
    return run(shell, ...args);
  };
}

export const openMenu = later(async () => (await import("../menu.js")).openMenu);
export const openRules = later(async () => (await import("../editor/index.js")).openRules);
export const editRule = later(async () => (await import("../editor/index.js")).editRule);
export const openImport = later(async () => (await import("../open/index.js")).openImport);
export const openSharedPicture = later(
  async () => (await import("../open/shared-picture.js")).open,
);
export const receive = later(async () => (await import("../open/index.js")).receive);
export const openNewPuzzle = later(async () => (await import("../puzzles/index.js")).openNewPuzzle);
export const openLesson = later(async () => (await import("../learn/index.js")).openLesson);
export const openTools = later(async () => (await import("../tools/index.js")).openTools);
