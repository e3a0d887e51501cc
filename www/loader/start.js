// The head of every script that a visitor loads first. The build appends the parts that it carries.
import { Registry } from "./registry.js";

/** @import { Site } from "built:loader" */

/**
 * @param {Site} site
 * @param {ConstructorParameters<typeof Registry>[0]} [fetch] By default, a part is a classic script
 *   beside this one, with its nonce. That needs no CORS, and works from `file://`.
 */
export function start(site, fetch) {
  const own = /** @type {HTMLScriptElement | null} */ (document.currentScript);
  /** @param {string} name */
  const addressOf = (name) => new URL(`parts/${name}-${site.version}.js`, own?.src).href;

  /** @param {string} name */
  async function addScript(name) {
    const script = document.createElement("script");
    Object.assign(script, { src: addressOf(name), nonce: own?.nonce });
    await new Promise((resolve) => {
      script.onload = script.onerror = resolve;
      document.head.append(script);
    });
    script.remove();
  }

  const registry = new Registry(fetch ?? addScript);
  // A part announces itself with an event, so that the host gains no global.
  document.addEventListener(`shudu-part-${site.version}`, (event) =>
    /** @type {CustomEvent} */ (event).detail(registry.register),
  );
  registry.register("built:loader", [], (publish) => ({
    execute: () => publish({ registry, site, addressOf }),
  }));
  return registry;
}
