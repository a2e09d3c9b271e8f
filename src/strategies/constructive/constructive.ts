import { MOVE_LETTERS } from '../../puzzle/moves.js';
import type { Puzzle } from '../../puzzle/puzzle.js';
import type { Strategy } from '../../search/contract.js';
import type { Meter } from '../../search/meter.js';
import { searchSolver } from '../../search/search-solver.js';
import { placeLastPair } from './last-pair.js';
import { Slider } from './slider.js';

/** The top row or left column of the part that is still unsolved. */
interface Line {
  cells: number[];
  /** See `placeLastPair`. */
  window: number[];
}

/** Always cuts the longer way, so that the rest stays nearly square and tiles have little way to go. It ends at 2x2. */
function linesOf({ rows, columns }: Puzzle): Line[] {
  const lines: Line[] = [];
  for (let height = rows, width = columns; height >= 2; ) {
    const corner = (rows - height) * columns + columns - width;
    const isRow = height >= width;
    const [length, along, depth, inward] = isRow ? [width, 1, height--, columns] : [height, columns, width--, 1];
    const cells = Array.from({ length }, (_, index) => corner + index * along);
    const window = [0, 1, 2].slice(0, depth).flatMap((layer) => cells.slice(-2).map((cell) => cell + layer * inward));
    lines.push({ cells, window });
  }
  return lines;
}

/** The goal with its blank slid to the last cell, and the moves that lead from there back to the goal. */
function cornerGoal({ goal, columns }: Puzzle): { target: Uint8Array; ending: number[] } {
  const target = goal.slice();
  const ending: number[] = [];
  for (let blank = goal.indexOf(0); blank < goal.length - 1; ) {
    const down = blank + columns < goal.length;
    const next = blank + (down ? columns : 1);
    target[blank] = target[next];
    target[next] = 0;
    ending.unshift(MOVE_LETTERS.indexOf(down ? 'U' : 'L'));
    blank = next;
  }
  return { target, ending };
}

/** Solves a row or column at a time and never disturbs it again (Parberry 1995). */
export function constructiveSearch(puzzle: Puzzle): (start: Uint8Array, meter: Meter) => string {
  const slider = new Slider(puzzle);
  const lines = linesOf(puzzle);
  const { target, ending } = cornerGoal(puzzle);

  return (start, meter) => {
    slider.begin(start, meter);
    for (const { cells, window } of lines) {
      for (const cell of cells.slice(0, -2)) {
        slider.carry(target[cell], cell);
        slider.locked[cell] = 1;
      }
      placeLastPair(slider, target[window[0]], target[window[1]], window);
      slider.locked[window[0]] = slider.locked[window[1]] = 1;
    }
    // One tile is left, and on a solvable board it has no wrong place to end in.
    slider.routeBlank([start.length - 1]);
    for (const move of ending) slider.slide(move);
    return slider.path();
  };
}

export const constructive: Strategy = {
  name: 'constructive',
  optimal: false,
  parameters: {},
  prepare: (puzzle) => searchSolver(puzzle, constructiveSearch(puzzle)),
};
