// The status has a height of its own, so that nothing under it moves. This fits its content to that.

/** @param {Element} element */
const overflows = ({ scrollHeight, clientHeight }) => scrollHeight > clientHeight + 1;

/** @type {WeakMap<Element, string | null>} The text that each status had when it was last fitted. */
const texts = new WeakMap();

/**
 * A status that may do so spreads over the pad. Otherwise its last offers fold into one button, and
 * if that is not enough, its words scroll.
 * @param {ParentNode} root
 */
export function fitStatus(root) {
  /** @type {HTMLElement | null} */
  const words = root.querySelector(".desk .words");
  const status = words?.closest(".status");
  if (!words || !status) return;
  const offers = /** @type {HTMLElement[]} */ ([...status.querySelectorAll(".offers > button")]);
  const unfold = offers.at(-1)?.matches(".unfold") ? offers.pop() : undefined;
  const focused = offers.length && unfold?.matches(":focus");
  for (const offer of offers) offer.hidden = false;
  if (unfold) unfold.hidden = true;

  status.removeAttribute("data-spread");
  status.toggleAttribute("data-spread", status.matches(".may-spread") && overflows(words));
  const isTooTall = () => {
    const last = unfold?.hidden ? offers[offers.length - 1] : unfold;
    return overflows(words) && Number(last?.offsetTop) > offers[0].offsetTop;
  };
  for (let shown = offers.length; unfold && shown > 1 && isTooTall(); shown--) {
    offers[shown - 1].hidden = true;
    unfold.hidden = false;
    unfold.dataset.label = unfold.dataset.words?.replace("#", `${offers.length - shown + 1}`);
  }
  if (focused) unfold?.focus({ preventScroll: true });

  // What scrolls has to be within reach of the keyboard.
  if (overflows(words)) words.tabIndex = 0;
  else words.removeAttribute("tabindex");
  if (texts.get(words) !== words.textContent) words.scrollTop = 0;
  texts.set(words, words.textContent);
}
