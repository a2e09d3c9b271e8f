import { basename, delimiter, dirname, relative } from 'node:path';
import { type Board, formatTiles, swapBlank } from '../puzzle/board.js';
import { goalName } from '../puzzle/puzzle.js';
import { shellWord } from '../support/shell-word.js';

/** This program, as the user can start it from where they are. */
function invocation(): string[] {
  const path = process.argv[1];
  const folder = dirname(path);
  if (basename(folder) === '.bin') return ['npx', '--no', 'tilebench'];
  if (basename(path) === 'tilebench' && process.env.PATH?.split(delimiter).includes(folder)) return ['tilebench'];
  const near = relative('.', path);
  return ['node', near.startsWith('..') ? path : near];
}

/** A command of this program for the user to paste. */
export function offeredCommand(words: readonly string[]): string {
  return [...invocation(), ...words].map(shellWord).join(' ');
}

/** A board as it is typed, and then the options that it needs. */
export function boardWords({ tiles, puzzle, blank = 0 }: Board): string[] {
  const typed = (board: Uint8Array): string => formatTiles(swapBlank(board, blank), puzzle.columns);
  const goal = (blank === 0 && goalName(puzzle)) || typed(puzzle.goal);
  return [
    typed(tiles),
    ...(goal === 'blank-last' ? [] : ['--goal', goal]),
    ...(blank === 0 ? [] : ['--blank', String(blank)]),
    ...(puzzle.costModel ? ['--cost', puzzle.costModel] : []),
  ];
}
