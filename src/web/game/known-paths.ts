import type { Board } from '../../puzzle/board.js';
import { replay } from '../../puzzle/replay.js';

export interface Path {
  moves: string;
  optimal: boolean;
}

/**
 * The shortest path known from each position that any path has crossed. The first move of one always leads to a
 * position with a shorter one, so hints that come from here cannot go in circles.
 */
export class KnownPaths {
  private readonly paths = new Map<string, Path>();

  from(tiles: Uint8Array): Path | undefined {
    return this.paths.get(tiles.join());
  }

  add({ tiles, puzzle }: Board, { moves, optimal }: Path): void {
    const positions = [tiles.join()];
    replay(tiles, puzzle, moves, (position) => positions.push(position.join()));
    positions.slice(0, -1).forEach((position, step) => {
      const known = this.paths.get(position)?.moves.length ?? Infinity;
      if (optimal || moves.length - step < known) this.paths.set(position, { moves: moves.slice(step), optimal });
    });
  }
}
