/**
 * The milliseconds that `task` takes.
 * @param {() => unknown} task
 */
export function time(task) {
  const start = performance.now();
  task();
  return performance.now() - start;
}

/**
 * The value below which `share` of the values lie: 0.5 is the median, and 1 the largest.
 * @param {number[]} values
 * @param {number} share
 */
export function quantile(values, share) {
  const sorted = values.toSorted((a, b) => a - b);
  return sorted[Math.min(sorted.length - 1, Math.floor(share * sorted.length))];
}

/**
 * Seeded whole numbers from 0 up to, and not including, a bound.
 * @param {number} seed
 * @returns {(bound: number) => number}
 */
export function seededRandom(seed) {
  let state = seed;
  return (bound) => {
    state = (state + 0x9e3779b9) | 0;
    let mixed = Math.imul(state ^ (state >>> 16), 0x85ebca6b);
    mixed = Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35);
    return Math.floor((((mixed ^ (mixed >>> 16)) >>> 0) / 2 ** 32) * bound);
  };
}
