import type { Meter } from '../meter.js';

/** An idle store keeps arrays up to this length, so that a run of small solves allocates nothing. */
export const IDLE_WORDS = 1 << 23;
const FIRST_WORDS = 1 << 14;
/** Offsets stay within the small integers that engines index fastest. */
export const MOST_WORDS = 2 ** 31 - 1;

/**
 * Room for `words`, keeping the first `used`. Pages cost nothing until they are touched, so arrays grow in great
 * strides and copies stay small. The last step goes straight to the limit, so a copy is at most a quarter of that.
 */
export function reserve(array: Int32Array, words: number, used: number, meter: Meter): Int32Array {
  if (words <= array.length) return array;
  const most = Math.min(MOST_WORDS, Math.floor(meter.limits.memoryBytes / 4));
  const wanted = Math.max(FIRST_WORDS, array.length * 64);
  let larger: Int32Array;
  try {
    larger = new Int32Array(Math.max(words, wanted * 4 > most ? most : wanted));
  } catch {
    // Some systems count untouched pages too.
    larger = new Int32Array(Math.min(MOST_WORDS, words * 2));
  }
  larger.set(array.subarray(0, used));
  return larger;
}
