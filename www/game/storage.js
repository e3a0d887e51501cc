/**
 * Browser storage under one prefix, which never throws. Storage may be full, and in a sandboxed
 * frame even naming it is an error.
 * @param {string} prefix
 * @param {"localStorage" | "sessionStorage"} [kind]
 */
export function storage(prefix, kind = "localStorage") {
  /**
   * @template T
   * @param {(store: Storage) => T} use
   */
  function attempt(use) {
    try {
      return use(window[kind]);
    } catch {
      return undefined;
    }
  }

  return {
    /** @param {string} key */
    get: (key) => attempt((store) => store.getItem(prefix + key)) ?? undefined,
    /**
     * Returns whether the text was stored.
     * @param {string} key
     * @param {string} text
     */
    set: (key, text) => attempt((store) => store.setItem(prefix + key, text) ?? true) ?? false,
    /** @param {string} key */
    remove: (key) => attempt((store) => store.removeItem(prefix + key)),
    keys: () =>
      (attempt(Object.keys) ?? [])
        .filter((key) => key.startsWith(prefix))
        .map((key) => key.slice(prefix.length)),
    /** @param {(key: string, text: string) => void} hear Is told of what other tabs write. */
    watch: (hear) =>
      addEventListener("storage", ({ storageArea, key, newValue }) => {
        const isOurs = attempt((store) => store === storageArea);
        if (isOurs && newValue && key?.startsWith(prefix)) hear(key.slice(prefix.length), newValue);
      }),
  };
}
