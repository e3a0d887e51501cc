// Installs the service worker, and offers each new version without swapping it in.
import { say } from "../../messages/index.js";

/** @import { Shell } from "../shell.js" */

/** The single file has no manifest, and no site round it. */
export const isSingleFile = !document.querySelector("link[rel=manifest]");

/** @type {"saving" | "ready" | "refused"} */
export let readiness = "saving";

/** @param {Shell} shell */
export async function keepOffline(shell) {
  if (isSingleFile) return;
  /** @param {typeof readiness} state */
  const become = (state) => {
    readiness = state;
    shell.redraw();
  };
  try {
    // Over plain HTTP there are no service workers, and in a sandboxed frame this throws.
    const { serviceWorker } = navigator;
    serviceWorker.ready.then(() => become("ready"));
    const registration = await serviceWorker.register("sw.js", { updateViaCache: "none" });
    watch(registration, shell, () => become("refused"));
    // An installed app may go for weeks without a reload.
    document.addEventListener("visibilitychange", () => {
      if (!document.hidden) registration.update().catch(() => {});
    });
  } catch {
    if (readiness === "saving") become("refused");
  }
}

/**
 * @param {ServiceWorkerRegistration} registration
 * @param {Shell} shell
 * @param {() => void} onFailure The first version could not be cached.
 */
function watch(registration, shell, onFailure) {
  const offerUpdate = () => {
    if (!registration.waiting || !registration.active) return;
    const offer = { label: say("update_take"), take: () => update(registration) };
    shell.announce("update", { message: say("update_ready"), offer });
  };
  const follow = () => {
    const worker = registration.installing;
    worker?.addEventListener("statechange", () => {
      if (worker.state === "redundant" && !registration.active) onFailure();
      // A page that skipped the cache, as after a hard reload, already runs the new version.
      else if (navigator.serviceWorker.controller && !isDevelopment) offerUpdate();
    });
  };
  registration.addEventListener("updatefound", follow);
  follow();
  if (navigator.serviceWorker.controller) offerUpdate();
}

/** Under `trunk serve`, Trunk reloads the page by itself. */
const isDevelopment = document.documentElement.hasAttribute("data-live");

/** @param {ServiceWorkerRegistration} registration */
function update({ waiting }) {
  // Another tab may have taken the update already.
  if (!waiting) return location.reload();
  waiting.addEventListener("statechange", () => {
    if (waiting.state === "activated" || waiting.state === "redundant") location.reload();
  });
  waiting.postMessage("update");
}
