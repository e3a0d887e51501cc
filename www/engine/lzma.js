// Unpacks the .lzma format, which holds wasm in a sixth less than gzip, the best that browsers
// unpack themselves. It trusts its input: the build checks each payload through this same code.

const HEADER_BYTES = 13;
/** The format's usual settings: 3 bits of context for a literal, and 2 bits of position. */
const LITERAL_SHIFT = 5;
const POSITION_MASK = 3;
/** States from this one up follow a match. */
const AFTER_MATCH = 7;

/**
 * Chances that a bit is 0, out of 2048, which adapt as bits are read.
 * @param {number} count
 */
const model = (count) => new Uint16Array(count).fill(1024);

class RangeDecoder {
  #input;
  #next = HEADER_BYTES + 5;
  #range = 2 ** 32 - 1;
  #code;

  /** @param {Uint8Array} input */
  constructor(input) {
    this.#input = input;
    this.#code = new DataView(input.buffer, input.byteOffset).getUint32(HEADER_BYTES + 1);
  }

  #refill() {
    if (this.#range >= 2 ** 24) return;
    this.#range *= 256;
    this.#code = this.#code * 256 + this.#input[this.#next++];
  }

  /**
   * @param {Uint16Array} chances
   * @param {number} index
   */
  bit(chances, index) {
    this.#refill();
    const chance = chances[index];
    const bound = (this.#range >>> 11) * chance;
    if (this.#code < bound) {
      this.#range = bound;
      chances[index] += (2048 - chance) >> 5;
      return 0;
    }
    this.#range -= bound;
    this.#code -= bound;
    chances[index] -= chance >> 5;
    return 1;
  }

  /**
   * A number whose bits are as likely 0 as 1.
   * @param {number} bits
   */
  plain(bits) {
    let value = 0;
    for (let left = bits; left > 0; left--) {
      this.#refill();
      this.#range >>>= 1;
      const bit = this.#code < this.#range ? 0 : 1;
      this.#code -= bit * this.#range;
      value = value * 2 + bit;
    }
    return value;
  }

  /**
   * A number, from its highest bit down or its lowest bit up.
   * @param {Uint16Array} chances
   * @param {number} offset
   * @param {number} bits
   */
  tree(chances, offset, bits, isReversed = false) {
    let node = 1;
    let reversed = 0;
    for (let place = 0; place < bits; place++) {
      node = node * 2 + this.bit(chances, offset + node);
      reversed |= (node & 1) << place;
    }
    return isReversed ? reversed : node - (1 << bits);
  }

  /**
   * A byte. After a match, the byte that would have continued it is a guide until they differ.
   * @param {Uint16Array} chances
   * @param {number} offset
   * @param {number} guide The byte, or -1.
   */
  literal(chances, offset, guide) {
    let node = 1;
    let agrees = guide >= 0;
    for (let place = 7; place >= 0; place--) {
      const expected = (guide >> place) & 1;
      const bit = this.bit(chances, offset + (agrees ? 256 << expected : 0) + node);
      agrees &&= bit === expected;
      node = node * 2 + bit;
    }
    return node - 256;
  }

  /**
   * @param {Uint16Array} chances
   * @param {number} phase
   */
  length(chances, phase) {
    if (!this.bit(chances, 0)) return 2 + this.tree(chances, 8 + phase * 8, 3);
    if (!this.bit(chances, 1)) return 10 + this.tree(chances, 40 + phase * 8, 3);
    return 18 + this.tree(chances, 72, 8);
  }

  /**
   * @param {Uint16Array} chances
   * @param {number} length
   */
  distance(chances, length) {
    const slot = this.tree(chances, Math.min(length - 2, 3) * 64, 6);
    if (slot < 4) return slot + 1;
    const bits = (slot >> 1) - 1;
    const base = (2 | (slot & 1)) << bits;
    if (slot < 14) return base + this.tree(chances, 256 + base - slot, bits, true) + 1;
    return base + this.plain(bits - 4) * 16 + this.tree(chances, 384, 4, true) + 1;
  }
}

/** @param {Uint8Array} input */
export function unpack(input) {
  const output = new Uint8Array(new DataView(input.buffer, input.byteOffset).getUint32(5, true));
  const reader = new RangeDecoder(input);
  const [isMatch, isRepeat, isOlder, isLong] = [48, 12, 36, 48].map(model);
  const [literals, lengths, repeatLengths, distances] = [8 * 768, 328, 328, 400].map(model);
  const recent = [1, 1, 1, 1];
  let state = 0;
  for (let at = 0; at < output.length; ) {
    const phase = at & POSITION_MASK;
    const followsMatch = state >= AFTER_MATCH;
    if (!reader.bit(isMatch, state * 4 + phase)) {
      const context = ((output[at - 1] ?? 0) >> LITERAL_SHIFT) * 768;
      output[at] = reader.literal(literals, context, followsMatch ? output[at - recent[0]] : -1);
      at++;
      state = Math.max(0, state - (state < 10 ? 3 : 6));
      continue;
    }
    let length = 1;
    if (reader.bit(isRepeat, state)) {
      let age = 0;
      while (age < 3 && reader.bit(isOlder, state * 3 + age)) age++;
      if (age) recent.unshift(...recent.splice(age, 1));
      if (age || reader.bit(isLong, state * 4 + phase))
        length = reader.length(repeatLengths, phase);
      state = followsMatch ? 11 : length > 1 ? 8 : 9;
    } else {
      length = reader.length(lengths, phase);
      recent.copyWithin(1, 0)[0] = reader.distance(distances, length);
      state = followsMatch ? 10 : 7;
    }
    for (const end = at + length; at < end; at++) output[at] = output[at - recent[0]];
  }
  return output.buffer;
}
