// The way in for pictures. All that reads and shows them is in www/scan, which loads on first use.
import { later } from "./later.js";

/** @import { TemplateResult } from "lit" */
/** @import { Session } from "../game/session.js" */
/** @import { Translate } from "../messages/index.js" */
/** @import { Scene } from "./scene.js" */
/** @import { Status } from "./status.js" */

/**
 * What a picture adds to the board while the game that was read from it is on show.
 * @typedef {object} Review
 * @property {(verdict: Status) => Status} status
 * @property {(scene: Scene) => void} mark
 * @property {(t: Translate) => TemplateResult | undefined} figure
 */

/** @type {Map<string, Review>} By the game's id. */
export const reviews = new Map();

/**
 * A file may come with no type, as an iPhone's photos do on Windows.
 * @param {File} file
 */
export const isPicture = ({ type, name }) =>
  /^image\/(?!svg)/.test(type) || /\.(jpe?g|png|webp|hei[cf])$/i.test(name);

/**
 * What a paste or a drop holds. A spreadsheet copies a picture of the range along with its text,
 * and a file manager the file's name along with the file.
 * @param {DataTransfer} data
 * @param {boolean} isDrop
 */
export function transferred(data, isDrop) {
  const text = data.getData("text/plain");
  const [file] = data.files;
  const isLabel = !text || /^(https?:|file:|[^\t\n]*\.[a-z]{3,4}$)/i.test(text);
  return file && (isDrop || isLabel) ? file : text;
}

export const openPicture = later(async () => (await import("../scan/index.js")).readPicture);

/**
 * Opens the camera or the gallery.
 * @param {Session} session
 */
export function choosePicture(session) {
  // With only pictures listed, Chrome on Android leaves the camera out.
  const accept = "image/*,android/allowCamera";
  const input = Object.assign(document.createElement("input"), { type: "file", accept });
  input.addEventListener("change", () => input.files?.[0] && openPicture(session, input.files[0]));
  input.click();
}
