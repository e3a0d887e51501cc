/** Bytes that only grow at the end. They are kept in a blob, which a browser can move to disk. */
export class Tape {
  /** What has been stored so far. */
  blob = new Blob();
  /** How many bytes are still in memory. */
  waiting = 0;
  /** @type {ArrayBufferView<ArrayBuffer>[]} */
  #chunks = [];
  #length = 0;

  /**
   * @param {ArrayBufferView<ArrayBuffer>[]} chunks
   * @returns {[start: number, end: number]} Where they will be in the blob.
   */
  append(...chunks) {
    const bytes = chunks.reduce((sum, { byteLength }) => sum + byteLength, 0);
    this.#chunks.push(...chunks);
    this.waiting += bytes;
    this.#length += bytes;
    return [this.#length - bytes, this.#length];
  }

  /** Moves what is waiting into the blob, and returns whether there was room. One call at a time. */
  async store() {
    if (!this.waiting) return true;
    const chunks = this.#chunks.splice(0);
    this.waiting = 0;
    try {
      const longer = new Blob([this.blob, ...chunks]);
      // A blob that found no room says so only when it is read.
      await longer.slice(-1).arrayBuffer();
      this.blob = longer;
      return true;
    } catch {
      return false;
    }
  }

  /** @param {number} length */
  cut(length) {
    this.blob = this.blob.slice(0, length);
  }
}
