import { NO_MOVE } from '../../puzzle/moves.js';
import { LimitReached, type Meter } from '../../search/meter.js';
import type { Layers, MakeLayers } from './layers.js';
import type { Stage } from './stage.js';
import { Trail } from './trail.js';

export interface Leg {
  moves: string;
  /** The board that they lead to. */
  tiles: Uint8Array;
  /** False if the beam stalled. The moves then lead as near as it came. */
  isDone: boolean;
}

const MOST_IDLE_LAYERS = 80;
/** The table of hashes has room for at least this many layers. */
const SEEN_LAYERS = 2;
/** The boards between two looks at the clock. The kernel's lists have room for no more. */
const BATCH = 1024;
/** So that every address is a positive 32-bit number. */
const MOST_BYTES = 2 ** 31 - 2 ** 24;

/** A beam search that serves one stage after another. */
export class GuidedBeam {
  private readonly layers: Layers;
  private readonly trail: Trail;
  private searches = 0;

  constructor(
    readonly width: number,
    cells: number,
    makeLayers: MakeLayers,
    private readonly meter: Meter,
  ) {
    const seenBits = Math.max(12, Math.ceil(Math.log2(SEEN_LAYERS * width)));
    // Two boards with their summaries and padding, three candidates, and a byte of moves.
    const bytes = width * (2 * (cells + 15) + 37) + 4 * 2 ** seenBits;
    if (bytes > MOST_BYTES) throw new LimitReached('memory');
    meter.claim(bytes);
    meter.peakStored = Math.max(meter.peakStored ?? 0, 2 * width);
    this.layers = makeLayers({ width, cells, seenBits });
    this.trail = new Trail(meter);
  }

  /** It may keep fewer boards than it has room for, and give up at a depth. */
  search(start: Uint8Array, stage: Stage, width = this.width, mostMoves = Infinity): Leg {
    const { layers, trail, meter } = this;
    const note = (stage.countAstray(start) << 11) | (start.indexOf(0) << 3) | NO_MOVE;
    // Each search counts its hashes from another number, so those of the last one need no clearing.
    layers.begin(stage, start, { value: stage.guide.value(start), hash: ++this.searches, note });
    let layer = { count: 1, leader: 0, tiles: start };
    let nearest = { depth: 0, ...layer };
    let isDone = false;
    for (let depth = 0; layer.count > 0 && stage.idle < MOST_IDLE_LAYERS; depth++) {
      isDone = stage.follow(layer.tiles);
      if (stage.idle === 0) nearest = { depth, ...layer, tiles: layer.tiles.slice() };
      if (isDone || depth >= mostMoves) break;
      this.expand(layer.count);
      for (let first = 0, count = layers.select(width); first < count; first += BATCH) {
        if (first > 0) meter.checkTime();
        layers.keep(first, Math.min(first + BATCH, count));
      }
      const turn = layers.turn();
      trail.record(depth, turn.keptMoves);
      layer = turn;
    }
    return { moves: trail.pathTo(nearest.depth, nearest.leader), tiles: nearest.tiles, isDone };
  }

  private expand(count: number): void {
    const { meter } = this;
    for (let first = 0; first < count; ) {
      const size = Math.min(BATCH, count - first, meter.limits.expansions - meter.expanded);
      meter.expand();
      meter.expanded += size - 1;
      meter.generated += this.layers.expand(first, first + size);
      first += size;
    }
  }
}
