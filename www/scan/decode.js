// A picture file as pixels. The browser decodes it, and turns it as its EXIF tag says.
import { codedError } from "../engine/errors.js";

const MOST_MEGABYTES = 50;
/** The reader would scale a larger picture down itself, and Safari's canvases have a limit. */
const WORKING_PIXELS = 4_000_000;

/**
 * Throws a coded error for a file that is past the limits or cut short, without decoding it.
 * @param {File} file
 * @param {import("../engine/thread.js").SolverThread} thread
 * @param {AbortSignal} signal
 */
export async function checkFile(file, thread, signal) {
  if (file.size > MOST_MEGABYTES * 1e6) {
    throw codedError("picture_too_many_bytes", { most: MOST_MEGABYTES });
  }
  const bytes = await file.arrayBuffer().catch(refuser(file));
  await thread.call("checkPicture", [new Uint8Array(bytes), {}], signal);
}

/** @param {File} file */
export async function decode(file) {
  const bitmap = await createImageBitmap(file).catch(refuser(file));
  const scale = Math.min(1, Math.sqrt(WORKING_PIXELS / (bitmap.width * bitmap.height)));
  const canvas = document.createElement("canvas");
  canvas.width = Math.max(1, bitmap.width * scale);
  canvas.height = Math.max(1, bitmap.height * scale);
  const context = /** @type {CanvasRenderingContext2D} */ (
    canvas.getContext("2d", { willReadFrequently: true })
  );
  context.imageSmoothingQuality = "medium";
  context.drawImage(bitmap, 0, 0, canvas.width, canvas.height);
  bitmap.close();
  return canvas;
}

/**
 * Only some browsers know these formats, so failing on one says nothing against the file.
 * @param {File} file
 * @returns {() => never}
 */
const refuser = (file) => () => {
  const kind = /\b(hei[cf]|tiff?|jxl|dng)$/i.exec(file.name)?.[0].toUpperCase();
  throw kind ? codedError("picture_kind", { kind }) : codedError("picture_damaged");
};
