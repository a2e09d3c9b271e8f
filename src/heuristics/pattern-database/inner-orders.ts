import { rankPermutation, unrankPermutation } from '../../puzzle/ranking.js';
import { GROUP_ORDERS, INNER_TILES, shiftPlaces } from './pattern-space.js';

const SHIFTS = INNER_TILES ** 2;

/** Entry `shift * 32 + inner` is what an inner order becomes. */
export const SHIFTED_INNER = Uint8Array.from({ length: SHIFTS * 32 }, (_, index) => {
  const shift = index >> 5;
  const places = unrankPermutation((index & 31) % GROUP_ORDERS, new Uint8Array(INNER_TILES));
  return rankPermutation(shiftPlaces(places, Math.floor(shift / INNER_TILES), shift % INNER_TILES));
});

/** The same for all of a group's orders at once: entry `shift * 768 + 256 * n + byte` is what its nth byte becomes. */
export function shiftedGroupBytes(): Int32Array {
  const shifted = new Int32Array(SHIFTS * 768);
  for (let start = 0; start < shifted.length; start += 256) {
    const firstInner = Math.floor(start / 768) * 32 + (start % 768) / 32;
    for (let byte = 1; byte < 256; byte++) {
      const bit = 31 - Math.clz32(byte);
      shifted[start + byte] = shifted[start + byte - (1 << bit)] | (1 << SHIFTED_INNER[firstInner + bit]);
    }
  }
  return shifted;
}
