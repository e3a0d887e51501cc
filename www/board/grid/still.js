// A grid to look at, with nothing to press.
import { renderGrid } from "./grid.js";

/** @import { Translate } from "../../messages/index.js" */
/** @import { Drawing } from "../../rules/index.js" */
/** @import { Scene } from "./scene.js" */

const ignore = () => {};
const IDLE = { cursor: -1, zoomed: false, onFocus: ignore, onPick: ignore, onZoom: ignore };

/**
 * @param {Scene} scene
 * @param {Drawing} drawing
 * @param {boolean} labelled
 * @param {Translate} t
 */
export const renderStill = (scene, drawing, labelled, t) =>
  renderGrid(scene, { ...IDLE, drawing, labelled }, t);
