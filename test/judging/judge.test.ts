import { expect, test } from 'vitest';
import { readBoard } from '../../src/formats/read/typed.js';
import { judgeBoard } from '../../src/judging/judge.js';
import { makeRecord } from '../../src/solving/record.js';

const SMALL = readBoard('4 1 2/0 5 3/7 8 6');
/** RR solves it; nothing but another answer can say that this is shortest. */
const LARGE = readBoard('1 2 3 4/5 6 7 8/9 10 11 12/13 0 14 15');
const BUILT_IN = { optimal: true, lengthFactor: 1, deterministic: true, builtIn: true };
const OWN = { ...BUILT_IN, builtIn: false };

function judged(board, ...answers) {
  return judgeBoard(
    board,
    answers.map(([details, promises = BUILT_IN], index) => ({
      record: makeRecord(board, `solver ${index}`, { status: 'solved', timeMs: 0, ...details }),
      promises,
    })),
  );
}
const verdicts = (...given) => judged(...given).map(({ verdict }) => verdict);

test.each([
  ['pass', { moves: 'URRDD' }],
  ['pass', { length: 5 }],
  ['too-long', { moves: 'UDURRDD' }],
  ['wrong-length', { length: 3 }],
  ['wrong-length', { moves: 'URRDD', length: 6 }],
  ['illegal-move', { moves: 'L' }],
  ['not-at-goal', { moves: 'URR' }],
  ['wrong-solvability', { status: 'unsolvable' }],
  ['timeout', { status: 'limit', limit: 'time' }],
  ['undecided', { status: 'gave-up' }],
  ['crash', { status: 'error', error: 'no' }],
  ['unreadable', { status: 'error', error: 'no', unreadable: true }],
])('gives %s to %o', (verdict, details) => {
  expect(verdicts(SMALL, [details, OWN])).toEqual([verdict]);
});

test('only another built-in optimal strategy confirms a length', () => {
  expect(verdicts(LARGE, [{ moves: 'RR' }])).toEqual(['undecided']);
  expect(verdicts(LARGE, [{ moves: 'RR' }], [{ moves: 'RR' }])).toEqual(['pass', 'pass']);
  expect(verdicts(LARGE, [{ moves: 'RR' }], [{ moves: 'RR' }, OWN])).toEqual(['undecided', 'pass']);
});

test('auto does not confirm the strategy that it chose', () => {
  expect(verdicts(LARGE, [{ moves: 'RR' }], [{ moves: 'RR', resolved: 'solver 0' }])).toEqual([
    'undecided',
    'undecided',
  ]);
});

test("anyone's legal solution proves a longer one too long", () => {
  expect(verdicts(LARGE, [{ moves: 'LRRR' }], [{ moves: 'RR' }, OWN])).toEqual(['too-long', 'undecided']);
});

test('a length of the wrong parity is wrong even with nothing to compare', () => {
  expect(verdicts(LARGE, [{ length: 3 }, OWN], [{ length: 4 }, OWN])).toEqual(['wrong-length', 'undecided']);
});

test('a strategy is held to the factor that it promises', () => {
  const promising = (lengthFactor) => [{ moves: 'UDURRDD' }, { ...BUILT_IN, optimal: false, lengthFactor }];
  expect(verdicts(SMALL, promising(1.2), promising(1.4), promising(null))).toEqual(['too-long', 'pass', 'pass']);
});

test.each([
  [SMALL, 7, 'URRDD'],
  [LARGE, 4, 'RR'],
  [LARGE, -1, 'RR'],
])('a stated optimum that is proved wrong is blamed on the input', (board, optimal, moves) => {
  const [first] = judged({ ...board, optimal }, [{ moves }], [{ moves }]);
  expect(first).toMatchObject({ verdict: 'wrong-length', blamesInput: true });
});
