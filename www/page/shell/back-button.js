// Makes the browser's Back close a dialog or a walkthrough, as it would a screen of an app.

/** The states of the two history entries: the page's own, and a spare one above it. */
const [PAGE, SPARE] = ["shudu-page", "shudu-spare"];

/**
 * Returns a function to call when a dialog opens. The spare entry is left in place when a dialog
 * is closed by other means, since going back by script would race with whatever comes next.
 * @param {() => boolean} closeDialog Returns whether one was open.
 */
export function catchBack(closeDialog) {
  let wasOnSpare = history.state === SPARE;
  addEventListener("popstate", ({ state }) => {
    const wentBack = wasOnSpare && state === PAGE;
    wasOnSpare = state === SPARE;
    if (!wentBack) return;
    // Coming back to a link's address would open that link again, over the work done since.
    if (location.hash) history.replaceState(PAGE, "", location.href.split("#")[0]);
    if (!closeDialog()) history.back();
  });
  return () => {
    if (history.state === SPARE) return;
    history.replaceState(PAGE, "");
    history.pushState(SPARE, "");
    wasOnSpare = true;
  };
}
