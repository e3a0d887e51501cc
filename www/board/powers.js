/** @import { Offer } from "./status/status.js" */

/**
 * What a board lets its user do.
 * @typedef {object} Powers
 * @property {boolean} enter Whether the givens can be changed.
 * @property {boolean} solve
 * @property {boolean} hint
 * @property {boolean} [touch] Whether a finger on the grid may select, as there is no post to scroll.
 * @property {() => Offer[]} [offers] What else its host offers beside the verdict.
 * @property {() => Offer[]} [practice] Where to practise what needed a hint, once it is finished.
 * @property {Offer[]} [waysIn] How to get a puzzle. The first leads on an empty grid, and the last
 *   on a finished one.
 */

export {};
