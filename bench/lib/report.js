/** @type {Record<string, object>} What has been reported, for `console.table`. */
export const table = {};

/**
 * Notes a figure. One that misses its target fails the run.
 * @param {string} name
 * @param {number} measured
 * @param {{ least?: number, most?: number }} [target]
 */
export function report(name, measured, target) {
  const holds = measured >= (target?.least ?? 0) && measured <= (target?.most ?? Infinity);
  if (!holds) process.exitCode = 1;
  table[name] = { measured: Number(measured.toPrecision(3)), ...(target && { ...target, holds }) };
}
