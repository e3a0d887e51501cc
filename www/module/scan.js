// shudu-scan.mjs: the picture reader, for browsers and Node. shudu-scan.d.ts documents it.
import * as wasm from "#wasm/scan";
import { compile } from "../engine/compile.js";
import { wasmBytes } from "../engine/inline-wasm.js";
import english from "../messages/en/scan.json";
import { renderMessage } from "../messages/render.js";

/** @typedef {typeof import("./shudu-scan.d.ts")} Api */

const WORDING = {
  locale: "en",
  sentences: english,
  joiners: { comma: ", ", and: " and ", or: " or " },
};

/** @type {Promise<void> | undefined} */
let starting;
let ready = false;

/** @type {Api["init"]} */
export function init() {
  starting ??= compile(wasmBytes).then(async (module) => {
    await wasm.default({ module_or_path: module });
    ready = true;
  });
  return starting;
}

/** @type {(code: string, message: string) => Error} */
const refusal = (code, message) => Object.assign(new Error(message), { code });

/** @type {Api["scan"]} */
export function scan(image, options) {
  if (!ready) throw refusal("not_initialised", "Await init() before any other call.");
  const { data, width, height } = image ?? {};
  if (!ArrayBuffer.isView(data) || data.byteLength !== 4 * width * height) {
    throw refusal(
      "bad_argument",
      "The picture must be an ImageData, with four bytes for each pixel.",
    );
  }
  try {
    const pixels = new Uint8Array(data.buffer, data.byteOffset, data.byteLength);
    const [first, ...others] = wasm.scan(pixels, { width, height, corners: options?.corners });
    return { ...first.reply, others: others.map(({ reply }) => reply.corners) };
  } catch (error) {
    throw inEnglish(/** @type {Error & import("#wasm").Message} */ (error));
  }
}

/** @param {Error & import("#wasm").Message} error */
function inEnglish(error) {
  if (error.code === "bad_option") error.message = "The corners must be four pairs of numbers.";
  else if (error.code in english) error.message = renderMessage(error, WORDING);
  return error;
}
