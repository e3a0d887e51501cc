// A press often puts another button under the finger: Undo where the bin was, "Apply it" where
// "Show why" was. So each press leaves a small shield there, which takes a double tap's second half.

/** The usual longest gap between the two presses of a double tap or click. */
const DOUBLE_TAP_MS = 500;
/** A second tap lands within this of the first. The rest of the page stays live. */
const REACH_PX = 20;
/** Buttons that are meant to be pressed in quick succession. */
const REPEATING = ".pad button:not(.delete, .enter), [data-repeats]";

/**
 * Makes a double tap count once, on every button in this tree.
 * @param {HTMLElement | ShadowRoot} root
 */
export function guardDoubleTaps(root) {
  root.addEventListener(
    "click",
    (event) => {
      const { detail, target, x, y } = /** @type {MouseEvent} */ (event);
      const button = /** @type {Element} */ (target).closest("button");
      // A key press is a click with no count.
      if (detail && button && !button.matches(REPEATING)) raiseShield(root, x, y);
    },
    true,
  );
}

/**
 * @param {HTMLElement | ShadowRoot} root
 * @param {number} x
 * @param {number} y
 */
function raiseShield(root, x, y) {
  const shield = document.createElement("span");
  shield.style.cssText = `position:fixed;top:0;left:0;z-index:9;padding:${REACH_PX}px;cursor:pointer;touch-action:manipulation`;
  // It takes neither the focus nor a selection.
  shield.addEventListener("mousedown", (event) => event.preventDefault());
  const place = () => {
    // Nothing outside an open dialog can be hit.
    (root.querySelector("dialog[open]") ?? root).append(shield);
    // An ancestor may be zoomed, or be what `fixed` counts from.
    shield.style.translate = "";
    const box = shield.getBoundingClientRect();
    const shift = (/** @type {number} */ by) => `${(100 * by) / box.width - 50}%`;
    shield.style.translate = `${shift(x - box.x)} ${shift(y - box.y)}`;
  };
  const dialogs = new MutationObserver(place);
  dialogs.observe(root, { subtree: true, attributeFilter: ["open"] });
  place();
  setTimeout(() => {
    dialogs.disconnect();
    shield.remove();
  }, DOUBLE_TAP_MS);
}
