import type { Store } from '../meter.js';

const KEY_BITS = 20;

/**
 * Rules out most boards that a table lacks, without a cache miss. It keeps one bit for the hash of a board's first
 * word, which boards that lie close together share, so the bits stay sparse long after a table outgrows the cache.
 */
export class BoardFilter implements Store {
  private readonly bits = new Int32Array(1 << (KEY_BITS - 5));

  reset(): void {
    this.bits.fill(0);
  }

  /** Notes a board here, and tells whether the table of another filter may have it too. */
  addAndTest(firstWord: number, other: BoardFilter): boolean {
    const key = Math.imul(firstWord, 0x9e3779b1) >>> (32 - KEY_BITS);
    this.bits[key >> 5] |= 1 << key;
    return ((other.bits[key >> 5] >> key) & 1) === 1;
  }
}
