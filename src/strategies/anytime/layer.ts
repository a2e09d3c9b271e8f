import type { Meter } from '../../search/meter.js';

/** Claims memory, and then takes it. */
export function claimWords(meter: Meter, length: number): Int32Array {
  meter.claim(4 * length);
  return new Int32Array(length);
}

/** The boards of a beam at one depth, in the order of their parents and then of their moves. */
export class Layer {
  count = 0;
  /** The boards, each padded to whole words so that it can be copied by them. */
  readonly words: Int32Array;
  readonly tiles: Uint8Array;
  readonly values: Int32Array;
  readonly hashes: Int32Array;
  /** `astray << 11 | blank << 3 | arrival`: how many wanted tiles are not home, the blank's cell and the last move. */
  readonly notes: Int32Array;

  constructor(width: number, cells: number, meter: Meter) {
    this.words = claimWords(meter, width * Math.ceil(cells / 4));
    this.tiles = new Uint8Array(this.words.buffer);
    this.values = claimWords(meter, width);
    this.hashes = claimWords(meter, width);
    this.notes = claimWords(meter, width);
  }
}
