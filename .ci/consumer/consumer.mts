// A user's program, compiled against the installed declarations with neither Node's types nor the DOM's, and then run.
import {
  audit,
  bench,
  breadthFirstSearch,
  type Heuristic,
  SlidingPuzzle,
  type SolveRecord,
  type Strategy,
  solve,
  summarise,
  verify,
} from 'tilebench';
import { solve as solveInBrowser } from 'tilebench/browser';
import { bestFirstSolver } from 'tilebench/kit';

export const heuristics: Heuristic[] = [{ name: 'zero', prepare: () => ({ estimate: () => 0 }) }];
export const strategies: Strategy[] = [
  { name: 'quitter', optimal: false, prepare: () => ({ solve: () => ({ status: 'gave-up' }) }) },
  {
    name: 'blind',
    optimal: true,
    prepare: (puzzle) => bestFirstSolver(puzzle, { estimate: () => 0 }, { reopens: true }),
  },
];

// @ts-expect-error This is only an error while the declarations are real, and not `any`.
export const mistyped = () => solve('1 2/3 0', { timeLimit: 'soon' });

function check(what: string, actual: unknown, expected: unknown): void {
  if (actual !== expected) throw new Error(`${what} gave ${actual}, not ${expected}`);
}

const board = '4 1 2/0 5 3/7 8 6';
const record: SolveRecord = await solve(board, { strategy: 'idastar:pdb:threads=2' });
check('solve', record.moves, 'URRDD');
check("the browser's solve", (await solveInBrowser(board, { strategy: 'idastar' })).moves, 'URRDD');
check('minMoves', new SlidingPuzzle().minMoves('412', ' 53', '786'), 5);
const path: number[] = [];
breadthFirstSearch([0, 4, 1, 3, 8, 2, 6, 7, 5], 8, path);
check('breadthFirstSearch', path.join(), '1,2,5,8');
const hint = await solve(board, { onProgress: ({ expanded }) => expanded });
check('solve in another process', hint.moves, 'URRDD');
const records = await bench({ count: 2, depth: 4, strategies: ['astar:zero'], plugins: [{ heuristics }] });
check('bench and summarise', summarise(records)[0].solved, 2);
check('verify', (await verify({ solver: () => -1, count: 3 })).ok, false);
check('audit', (await audit({ heuristic: () => 0, size: '2x3' })).admissible, true);
