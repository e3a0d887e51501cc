// How `import()` fetches a part. It is a classic script beside the first one, and has its nonce.
// That needs no CORS, and works from `file://`.
import site from "built:site";

/** The script that is running, unless it is a module. */
export const ownScript = /** @type {HTMLScriptElement | null} */ (document.currentScript);

/** @param {string} file */
export const addressOf = (file) => new URL(file, ownScript?.src).href;

export const hooks = {
  /** What else to wait for, whenever a part is asked for. @type {((id: string) => unknown) | undefined} */
  alongside: undefined,
  /** Awaited before a part is reported as missing. @type {(() => unknown) | undefined} */
  onMissing: undefined,
};

/** The parts that are on their way. @type {Set<Promise<unknown>>} */
export const underWay = new Set();

const addScript = __webpack_chunk_load__;

/** @param {string} id */
async function load(id) {
  const arrival = site.imports?.[id]().then(() => addScript(id)) ?? addScript(id);
  underWay.add(arrival);
  try {
    await arrival.finally(() => underWay.delete(arrival));
  } catch (cause) {
    await hooks.onMissing?.();
    const error = new Error(`Shudu's part "${id}" did not load.`, { cause });
    throw Object.assign(error, { code: "part_failed", args: {} });
  }
}

__webpack_nonce__ = ownScript?.nonce;
__webpack_get_script_filename__ = (id) => addressOf(`${site.files?.[id]}`);
__webpack_chunk_load__ = (id) => Promise.all([load(id), hooks.alongside?.(id)]);
