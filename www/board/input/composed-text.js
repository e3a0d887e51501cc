// Text that arrives without a usable key press: from an input method, dictation or a picker.
import { typeCharacter } from "../../game/typing.js";
import { plainText } from "./keyboard.js";

/** @import { Session } from "../../game/session.js" */

/** @type {(new () => EventTarget & { text: string, updateText: Function }) | undefined} */
const EditContext = /** @type {any} */ (window).EditContext;

/**
 * Lets a focused cell take composed text, where the browser can. Touch screens are left out, as
 * they would raise their keyboard, and so are grids with letters, which would start a word.
 * @param {HTMLElement & { editContext?: EventTarget | null }} cell
 * @param {() => Session | undefined} currentSession
 */
export function acceptComposedText(cell, currentSession) {
  if (!EditContext) return;
  if (navigator.maxTouchPoints || (currentSession()?.view.size ?? 0) > 9) cell.editContext = null;
  else cell.editContext ??= listen(new EditContext(), cell, currentSession);
}

/**
 * @param {InstanceType<NonNullable<typeof EditContext>>} context
 * @param {HTMLElement} cell
 * @param {() => Session | undefined} currentSession
 */
function listen(context, cell, currentSession) {
  let isComposing = false;
  let cameFromKey = false;
  const commit = () => {
    const { text } = context;
    const session = currentSession();
    context.updateText(0, text.length, "");
    // The board has already read a key that began this text, by its position.
    if (session && !cameFromKey && !session.activity?.controls) {
      for (const character of plainText(text))
        typeCharacter(session, character, session.tools.layer);
    }
    cameFromKey = false;
  };
  cell.addEventListener("keydown", ({ keyCode, code }) => {
    cameFromKey ||= keyCode === 229 && /^(Digit|Numpad)/.test(code);
  });
  context.addEventListener("compositionstart", () => {
    isComposing = true;
  });
  context.addEventListener("compositionend", () => {
    isComposing = false;
    commit();
  });
  context.addEventListener("textupdate", () => isComposing || commit());
  return context;
}
