// shudu-scan.mjs: the picture reader, for browsers and Node. shudu-scan.d.ts documents it.
import packed from "#built/scan/packed.txt";
import * as wasm from "#built/scan/shudu.js";
import english from "../messages/en/scan.json";
import { renderMessage } from "../messages/render.js";
import { demand } from "./checks.js";
import { instanceOf } from "./instance.js";

/** @typedef {typeof import("./shudu-scan.d.ts")} Api */

const WORDING = {
  locale: "en",
  sentences: english,
};

const instance = instanceOf(wasm.default, packed);

/** @type {Api["init"]} */
export const init = instance.init;

/** @type {Api["scan"]} */
export function scan(image, options) {
  instance.demandReady();
  const { data, width, height } = image ?? {};
  const isPixels = ArrayBuffer.isView(data) && data.byteLength === 4 * width * height;
  const problem = "The picture must be an ImageData, with four bytes for each pixel.";
  demand(isPixels, "bad_argument", problem);
  try {
    const pixels = new Uint8Array(data.buffer, data.byteOffset, data.byteLength);
    const [first, ...others] = wasm.scan(pixels, { width, height, corners: options?.corners });
    const boxes = first.reply.boxes ?? "";
    return { ...first.reply, boxes, others: others.map(({ reply }) => reply.corners) };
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
