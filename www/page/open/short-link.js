// A short link of SudokuPad names a puzzle on its server. Fetching that is the only request that
// Shudu ever makes to another origin, and only a press of the button here makes it.
import { html } from "lit";
import { openInput, readPuzzles, TEXT_LIMIT_BYTES } from "../../game/opening.js";
import { openImport } from "./index.js";

/** @import { Shell } from "../shell/shell.js" */

const TIME_LIMIT_MS = 10_000;

/**
 * The puzzle's text. Throws if there is none, or past the limits on time and size.
 * @param {string} address
 * @param {AbortController} request
 */
async function fetchPuzzle(address, request) {
  const timer = setTimeout(() => request.abort(), TIME_LIMIT_MS);
  try {
    const response = await fetch(address, {
      credentials: "omit",
      referrerPolicy: "no-referrer",
      redirect: "error",
      signal: request.signal,
    });
    if (!response.ok || !response.body) throw new Error(response.statusText);
    const reader = response.body.getReader();
    const chunks = [];
    for (let size = 0; ; ) {
      const { value } = await reader.read();
      if (!value) break;
      size += value.length;
      if (size > TEXT_LIMIT_BYTES) throw new RangeError();
      chunks.push(value);
    }
    const bytes = new Uint8Array(await new Blob(chunks).arrayBuffer());
    readPuzzles(bytes);
    return bytes;
  } finally {
    clearTimeout(timer);
    request.abort();
  }
}

/**
 * @param {Shell} shell
 * @param {string} address Where SudokuPad shows the puzzle's data, as the reader gives it.
 */
export function offerFetch(shell, address) {
  const request = new AbortController();
  /** @type {"offered" | "fetching" | "failed"} */
  let stage = "offered";
  /** @type {import("../shell/shell.js").Dialog} */
  const dialog = {
    title: "short_title",
    close: () => request.abort(),
    body: (t) =>
      stage === "failed"
        ? html`
            <p class="error" role="alert">${t("short_failed")}</p>
            <p>${t("short_by_hand")}</p>
            <p><a href=${address} target="_blank" rel="noreferrer">${t("short_show")}</a></p>
            <button class="main" @click=${() => openImport(shell)}>${t("short_paste")}</button>`
        : html`
            <p>${t("short_offer")}</p>
            <button class="main" ?disabled=${stage === "fetching"} @click=${start}
              >${t(stage === "fetching" ? "short_fetching" : "short_fetch")}</button>`,
  };
  async function start() {
    stage = "fetching";
    shell.redraw();
    const bytes = await fetchPuzzle(address, request).catch(() => undefined);
    if (shell.dialog !== dialog) return;
    if (bytes) {
      shell.close();
      return openInput(shell.session, bytes);
    }
    stage = "failed";
    shell.redraw();
  }
  shell.open(dialog);
}
