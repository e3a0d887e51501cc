// Installs the service worker, and offers each new version without swapping it in.
import { say } from "../../messages/index.js";
import { askBeforeReload } from "../shell/unsaved.js";

/** @import { Shell } from "../shell/shell.js" */

/** The single file has no manifest, and no site round it. */
export const isSingleFile = !document.querySelector("link[rel=manifest]");

/** The page as one file, unless the host cannot be reached or sends anything less. */
export async function fetchSingleFile() {
  const text = await fetch("shudu-offline.html", { cache: "no-cache" })
    .then((response) => (response.ok ? response.text() : ""))
    .catch(() => "");
  // A host may add to a page, so it is known by the mark that follows its script.
  const isWhole = /<\/script>\s*<p id="?end-of-shudu/.test(text);
  return isWhole ? new Blob([text], { type: "text/html" }) : undefined;
}

/** @type {"saving" | "ready" | "lost" | "refused"} */
export let readiness = "saving";

/**
 * Has the service worker look at its cache and refill it, and notes how that went.
 * @param {Shell} shell
 */
export async function checkReadiness(shell) {
  if (isSingleFile || readiness === "refused") return;
  readiness = "saving";
  const { active } = await navigator.serviceWorker.ready;
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = ({ data: isWhole }) => {
    readiness = isWhole ? "ready" : "lost";
    shell.redraw();
  };
  active?.postMessage("fill", [port2]);
}

/** @param {Shell} shell */
export async function keepOffline(shell) {
  if (isSingleFile) return;
  const refuse = () => {
    readiness = "refused";
    shell.redraw();
  };
  try {
    // Over plain HTTP there are no service workers, and in a sandboxed frame this throws.
    const { serviceWorker } = navigator;
    serviceWorker.ready.then(() => {
      readiness = "saving";
      checkReadiness(shell);
    });
    const registration = await serviceWorker.register("sw.js", { updateViaCache: "none" });
    watch(registration, shell, refuse);
    // An installed app may go for weeks without a reload.
    document.addEventListener("visibilitychange", () => {
      if (!document.hidden) registration.update().catch(() => {});
    });
    addEventListener("online", () => checkReadiness(shell));
  } catch {
    if (readiness === "saving") refuse();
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
    const take = () => askBeforeReload(shell, () => update(registration));
    const offer = { label: say("update_take"), take };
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
