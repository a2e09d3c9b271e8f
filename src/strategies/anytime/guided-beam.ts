import { MOVE_COUNT, NO_MOVE, reverseMove } from '../../puzzle/moves.js';
import type { Meter } from '../../search/meter.js';
import { Candidates } from './candidates.js';
import { claimWords, Layer } from './layer.js';
import type { Stage } from './stage.js';
import { Trail } from './trail.js';

export interface Leg {
  moves: string;
  /** The board that they lead to. */
  tiles: Uint8Array;
  /** False if the beam stalled. The moves then lead as near as it came. */
  isDone: boolean;
}

const MOST_IDLE_LAYERS = 60;
/** About how many layers the table of hashes has room for. */
const SEEN_LAYERS = 4;
/** Takes a board with every wanted tile home ahead of any other. */
const DONE_BONUS = 2 ** 29;

/** A board's hash is the exclusive or of these, over its tiles. */
function hashOf(tile: number, cell: number): number {
  const mixed = Math.imul((tile << 8) | cell, 0x9e3779b1);
  const again = Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b);
  return again ^ (again >>> 13);
}

/** A beam search of one width that keeps only two layers of boards, and serves one stage after another. */
export class GuidedBeam {
  private layer: Layer;
  private next: Layer;
  private readonly candidates: Candidates;
  private readonly trail: Trail;
  /** The hashes of recent boards. It forgets, and now and then mistakes a board, which costs a beam little. */
  private readonly seen: Int32Array;
  private searches = 0;

  constructor(
    readonly width: number,
    cells: number,
    private readonly meter: Meter,
  ) {
    this.layer = new Layer(width, cells, meter);
    this.next = new Layer(width, cells, meter);
    this.candidates = new Candidates(width, meter);
    this.trail = new Trail(width, meter);
    this.seen = claimWords(meter, 2 ** (32 - Math.clz32(Math.max(SEEN_LAYERS * width, 4096))));
  }

  search(start: Uint8Array, stage: Stage): Leg {
    const words = Math.ceil(start.length / 4);
    this.setRoot(start, stage);
    let nearest = { depth: 0, node: 0, tiles: start };
    for (let depth = 0, leader = 0; this.layer.count > 0 && stage.idle < MOST_IDLE_LAYERS; depth++) {
      const tiles = this.layer.tiles.subarray(4 * words * leader, 4 * words * leader + start.length);
      const isDone = this.layer.notes[leader] >> 11 === 0;
      if (isDone) return { moves: this.trail.pathTo(depth, leader), tiles: tiles.slice(), isDone };
      stage.follow(tiles);
      if (stage.idle === 0) nearest = { depth, node: leader, tiles: tiles.slice() };
      this.expand(stage, words);
      this.candidates.select(stage.tolls);
      leader = this.keep(stage, words, this.trail.open(depth));
      [this.layer, this.next] = [this.next, this.layer];
    }
    return { moves: this.trail.pathTo(nearest.depth, nearest.node), tiles: nearest.tiles, isDone: false };
  }

  private setRoot(start: Uint8Array, stage: Stage): void {
    const { layer } = this;
    const astray = start.filter((tile, cell) => stage.isAstray(tile, cell)).length;
    layer.count = 1;
    layer.tiles.set(start);
    layer.values[0] = stage.guide.value(start);
    // Each search starts from another hash, so `seen` needs no clearing.
    layer.hashes[0] = hashOf(256, ++this.searches);
    layer.notes[0] = (astray << 11) | (start.indexOf(0) << 3) | NO_MOVE;
  }

  private expand({ guide, neighbours }: Stage, words: number): void {
    const { candidates, meter } = this;
    const { count, tiles, values, notes } = this.layer;
    candidates.clear();
    for (let node = 0; node < count; node++) {
      meter.expand();
      const offset = 4 * words * node;
      const blank = (notes[node] >> 3) & 255;
      const back = reverseMove(notes[node] & 7);
      for (let move = 0; move < MOVE_COUNT; move++) {
        const cell = neighbours[blank * MOVE_COUNT + move];
        if (cell < 0 || move === back) continue;
        meter.generated++;
        const value = values[node] + guide.change(tiles, offset, tiles[offset + cell], cell, blank);
        candidates.add((node << 2) | move, value, cell);
      }
    }
  }

  /** Makes the next layer of the selected candidates that are new, and gives the place of its best board. */
  private keep({ guide, neighbours, wantedAt, tolls }: Stage, words: number, keptMoves: Uint8Array): number {
    const { layer, next, candidates, seen } = this;
    let count = 0;
    let leader = 0;
    let leaderScore = 2 * DONE_BONUS - 1;
    for (let at = 0; at < candidates.count; at++) {
      if ((at & 0xffff) === 0xffff) this.meter.checkTime();
      const parent = candidates.origins[at] >> 2;
      const move = candidates.origins[at] & 3;
      const blank = (layer.notes[parent] >> 3) & 255;
      const cell = neighbours[blank * MOVE_COUNT + move];
      const tile = layer.tiles[4 * words * parent + cell];
      // Tiles that the guide leaves out are all alike.
      const name = guide.stakes[tile] > 0 ? tile : 0;
      const hash = layer.hashes[parent] ^ hashOf(name, cell) ^ hashOf(name, blank);
      if (seen[hash & (seen.length - 1)] === hash) continue;
      seen[hash & (seen.length - 1)] = hash;
      for (let word = 0; word < words; word++) next.words[words * count + word] = layer.words[words * parent + word];
      next.tiles[4 * words * count + blank] = tile;
      next.tiles[4 * words * count + cell] = 0;
      const astray = (layer.notes[parent] >> 11) + +(wantedAt[tile] === cell) - +(wantedAt[tile] === blank);
      next.values[count] = candidates.values[at];
      next.hashes[count] = hash;
      next.notes[count] = (astray << 11) | (cell << 3) | move;
      keptMoves[parent] |= 1 << move;
      const score = candidates.values[at] + tolls[cell] - (astray === 0 ? DONE_BONUS : 0);
      if (score < leaderScore) {
        leaderScore = score;
        leader = count;
      }
      count++;
    }
    next.count = count;
    return leader;
  }
}
