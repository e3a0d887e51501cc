/** Runs in the page. */
function dropAnswers(key) {
  window.heldKey = key;
  window.Worker = class extends Worker {
    constructor(...args) {
      super(...args);
      this.addEventListener("message", (event) => {
        if (event.data.value?.[window.heldKey]) event.stopImmediatePropagation();
      });
    }
  };
}

/**
 * Makes each search whose answer has this key report its progress but never end, however fast the
 * machine is. Returns a function that lets later searches end.
 */
export async function holdAnswers(page, key) {
  await page.addInitScript(dropAnswers, key);
  return () => page.evaluate("window.heldKey = undefined");
}
