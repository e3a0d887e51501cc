// Puzzles that arrive by paste or by drop.
import { isPicture, transferred } from "../../board/input/pictures.js";
import { later, receive } from "../shell/later.js";

/** @import { Shell } from "../shell/shell.js" */

const offerFetch = later(async () => (await import("./short-link.js")).offerFetch);
const askAboutFog = later(async () => (await import("./fog.js")).askAboutFog);
const checkGuesses = later(async () => (await import("./guesses.js")).checkGuesses);

/**
 * Takes pastes and drops anywhere on the page, and asks the user what they leave open.
 * @param {Shell} shell
 */
export function acceptInput(shell) {
  const { host } = shell.session;
  host.offerFetch = (address) => offerFetch(shell, address);
  host.askAboutFog = (show) => askAboutFog(shell, show);
  host.checkGuesses = () => checkGuesses(shell);

  /** @param {Event} event */
  const isForField = (event) =>
    /** @type {Element} */ (event.composedPath()[0]).matches?.("input, textarea");

  document.addEventListener("paste", (event) => {
    if (event.defaultPrevented || !event.clipboardData) return;
    const input = transferred(event.clipboardData, false);
    // On a phone, the only place to paste a picture is a field.
    if (isForField(event) && (typeof input === "string" || !isPicture(input))) return;
    event.preventDefault();
    receive(shell, input);
  });
  document.addEventListener("dragover", (event) => event.preventDefault());
  // Captured before the board sees it, because the page can do more with a file.
  document.addEventListener(
    "drop",
    (event) => {
      const input = event.dataTransfer?.files[0] ?? event.dataTransfer?.getData("text/plain");
      if (input === undefined || (typeof input === "string" && isForField(event))) return;
      event.preventDefault();
      receive(shell, input);
    },
    { capture: true },
  );
}
