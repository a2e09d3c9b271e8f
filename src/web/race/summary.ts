// What a race showed, and how to repeat it.
import { type Board, formatGoal, formatTiles } from '../../puzzle/board.js';
import { goalName } from '../../puzzle/puzzle.js';
import { formatCount, plural } from '../../support/numbers.js';
import type { Tone } from '../page/status-line.js';
import { MEMORY_LIMIT } from '../searching/messages.js';
import type { Lane } from './lane.js';

/** npx finds the program in a clone, in a project or on the path, and `--no` keeps it from installing a namesake. */
export function benchCommand({ tiles, puzzle }: Board, strategies: readonly string[], timeLimit: number): string {
  return [
    `echo "${formatTiles(tiles, puzzle.columns)}" | npx --no tilebench bench --file -`,
    `--goal ${goalName(puzzle) ?? `"${formatGoal(puzzle)}"`}`,
    `--strategies ${strategies.join(',')}`,
    `--time-limit ${timeLimit} --memory-limit ${MEMORY_LIMIT}`,
  ].join(' ');
}

/** A path that is not known to be optimal may be longer, but none may beat one that is. */
export function verdict(lanes: readonly Lane[]): { text: string; tone: Tone } {
  const solved = lanes.filter((lane): lane is Lane & { length: number } => lane.length !== undefined);
  if (solved.length === 0)
    return { text: 'No strategy finished, so there are no lengths to compare.', tone: 'warning' };
  const shortest = Math.min(...solved.map(({ length }) => length));
  const moves = plural(shortest, 'move');
  const optimal = solved.filter((lane) => lane.optimal);
  if (optimal.some(({ length }) => length !== shortest)) {
    const lengths = solved.map(({ strategy, length }) => `${strategy} ${length}`).join(', ');
    return { text: `The lengths disagree: ${lengths}.`, tone: 'error' };
  }
  if (optimal.length === 0) {
    return { text: `The best path found takes ${moves}; no optimal strategy confirms it.`, tone: 'warning' };
  }
  const longer = solved.filter(({ length }) => length > shortest).map(({ strategy }) => strategy);
  const sentences = [
    optimal.length === 1
      ? `One optimal strategy finished, with ${moves}.`
      : `The lengths agree: ${optimal.length} optimal strategies found ${moves}.`,
    spread(optimal),
    longer.length > 0 && `Not optimal, and longer here: ${longer.join(', ')}.`,
    solved.length < lanes.length && `${lanes.length - solved.length} did not finish.`,
  ];
  return { text: sentences.filter(Boolean).join(' '), tone: 'good' };
}

function spread(lanes: readonly Lane[]): string | false {
  const ranked = lanes.toSorted((first, second) => (first.expanded ?? 0) - (second.expanded ?? 0));
  const [fewest, most] = [ranked[0], ranked[ranked.length - 1]];
  const ratio = (most.expanded ?? 0) / (fewest.expanded || Infinity);
  return ratio >= 2 && `${most.strategy} expanded ${formatCount(ratio)} times as many nodes as ${fewest.strategy}.`;
}
