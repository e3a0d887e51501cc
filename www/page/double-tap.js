/** The usual longest gap between the two presses of a double tap or click. */
const DOUBLE_TAP_MS = 500;

/** @type {ReturnType<typeof setTimeout> | undefined} */
let timer;

/** @param {Event} event */
const keepFocus = (event) => event.preventDefault();

/**
 * Call this when a press puts something else under the finger, as when a button turns into Cancel.
 * The second half of a double tap then lands on nothing.
 */
export function ignoreSecondTap() {
  document.body.classList.add("settling");
  addEventListener("mousedown", keepFocus);
  clearTimeout(timer);
  timer = setTimeout(() => {
    document.body.classList.remove("settling");
    removeEventListener("mousedown", keepFocus);
  }, DOUBLE_TAP_MS);
}
