// The strategies that race on each size.
import { parseSpec } from '../../catalog/spec.js';
import { formatSize, type Puzzle } from '../../puzzle/puzzle.js';
import { keep, recall } from '../page/kept.js';
import { fitsPage } from '../searching/strategy-menu.js';

/** From blind to well informed, each able to finish a dealt board in a moment. */
function usualLineUp({ goal }: Puzzle): string[] {
  if (goal.length === 9) return ['bfs', 'bibfs', 'astar:misplaced', 'astar:manhattan', 'idastar:manhattan'];
  const field = ['astar:manhattan', 'astar:linear-conflict', 'idastar:manhattan', 'idastar:linear-conflict'];
  return goal.length <= 16 ? ['bibfs', ...field, 'idastar:pdb'] : [...field, 'wastar:manhattan', 'constructive'];
}

export function keepLineUp(puzzle: Puzzle, strategies: readonly string[]): void {
  keep('localStorage', `line-up ${formatSize(puzzle)}`, strategies.join());
}

/** The user's line-up, or the usual one where nothing of it can run. */
export function lineUpFor(puzzle: Puzzle): string[] {
  const fitting = (strategies: string[]): string[] =>
    strategies.filter((strategy) => fitsPage(strategy, puzzle)).map((strategy) => parseSpec(strategy).name);
  const kept = fitting(recall('localStorage', `line-up ${formatSize(puzzle)}`)?.split(',') ?? []);
  return kept.length > 0 ? kept : fitting(usualLineUp(puzzle));
}
