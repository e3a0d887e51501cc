/** @type {Record<string, object>} What has been reported, for `console.table`. */
export const table = {};

/**
 * Notes a figure. One that is past its `least` or `most` has gone back, and fails the run. An `aim`
 * is where it should get to, and is only shown.
 * @param {string} name
 * @param {number} measured
 * @param {{ least?: number, most?: number, aim?: number }} [target]
 */
export function report(name, measured, target) {
  const holds = measured >= (target?.least ?? 0) && measured <= (target?.most ?? Infinity);
  if (!holds) process.exitCode = 1;
  table[name] = { measured: Number(measured.toPrecision(3)), ...(target && { ...target, holds }) };
}
