// The way in for pictures. All that reads and shows them loads on first use.
import { say } from "../../messages/index.js";
import { later } from "../later.js";
import { chooseFile } from "./choose-file.js";

/** @import { TemplateResult } from "lit" */
/** @import { Session } from "../../game/session.js" */
/** @import { Translate } from "../../messages/index.js" */
/** @import { Scene } from "../grid/scene.js" */
/** @import { Status } from "../status/status.js" */

/**
 * What a picture adds to the board while the game that was read from it is on show.
 * @typedef {object} Review
 * @property {(verdict: Status) => Status} status
 * @property {(scene: Scene) => void} [mark]
 * @property {(t: Translate) => TemplateResult | undefined} [figure]
 */

/** @type {Map<string, Review>} By the game's id. */
export const reviews = new Map();
/** The last puzzle whose review was asked for, to try again only after a change. @type {unknown} */
let awaited;

/**
 * A game that comes back with unchecked cells gets no verdict until its review has loaded.
 * @param {Session} session
 * @returns {Review | undefined}
 */
export function reviewOf(session) {
  const { id, document } = session.game;
  if (reviews.has(id) || !document.unchecked) return reviews.get(id);
  if (awaited !== document) openPicture(session);
  awaited = document;
  return { status: () => ({ details: [say("answer_unknown")] }) };
}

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

/** @type {() => Promise<(session: Session, picture?: File) => unknown>} */
let loadReader;

/**
 * The reader draws on the board, so the board's host names it, and the board does not import it.
 * @param {typeof loadReader} load
 */
export function readPicturesWith(load) {
  loadReader = load;
}

export const openPicture = later(() => loadReader());

/**
 * Opens the camera or the gallery.
 * @param {Session} session
 */
export const choosePicture = (session) =>
  // With only pictures listed, Chrome on Android leaves the camera out.
  chooseFile((file) => openPicture(session, file), "image/*,android/allowCamera");
