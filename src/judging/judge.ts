import { ManhattanDistance } from '../heuristics/manhattan.js';
import type { Board } from '../puzzle/board.js';
import { exactDistances, hasExactDistances } from '../puzzle/exact-distances.js';
import { replay } from '../puzzle/replay.js';
import { isSolvable } from '../puzzle/solvability.js';
import type { Promises } from '../running/planned-solver.js';
import type { SolveRecord } from '../solving/record.js';
import { quote } from '../support/input-error.js';
import { plural } from '../support/numbers.js';

export type Verdict =
  | 'pass'
  | 'undecided'
  | 'too-long'
  | 'wrong-length'
  | 'illegal-move'
  | 'not-at-goal'
  | 'wrong-solvability'
  | 'timeout'
  | 'crash'
  | 'unreadable';

export interface Answer {
  record: SolveRecord;
  promises: Promises;
}

export interface Judgement {
  verdict: Verdict;
  /** The shortest length by evidence other than this answer; -1 for unsolvable; null if there is none. */
  expected: number | null;
  /** The length answered; -1 for "unsolvable"; null for no answer. */
  actual: number | null;
  /** What happened, for any verdict but a pass. It may hold a solver's own text. */
  reason?: string;
  /** The optimum that the input states is proved wrong, so no answer could pass. */
  blamesInput?: true;
}

interface Evidence {
  length: number;
  source: string;
}

/** Whether the verdict is a wrong answer or a crash. Running out of time is neither. */
export function isWrong(verdict: Verdict): boolean {
  return verdict !== 'pass' && verdict !== 'undecided' && verdict !== 'timeout';
}

/** Judges all the answers to one board, in order. No answer ever confirms itself. */
export function judgeBoard(board: Board, answers: readonly Answer[]): Judgement[] {
  const known = knownLength(board);
  const faults = answers.map(({ record }) => replayFault(board, record));
  const replayed = answers.filter(({ record }, index) => record.moves !== null && faults[index] === undefined);
  return answers.map((answer, index) => {
    const { record } = answer;
    const others = replayed.filter((other) => other !== answer);
    const reference = known ?? shortest(others.filter((other) => canConfirm(other, record)));
    const actual = record.status === 'unsolvable' ? -1 : record.length;
    const [verdict, reason, blame] =
      faults[index] ?? judgeAnswer(board, answer, reference, known !== undefined, shortest(others));
    const judgement: Judgement = { verdict, expected: reference?.length ?? null, actual };
    return reason ? Object.assign(judgement, { reason }, blame) : judgement;
  });
}

/** The length that needs no solver. A proof outranks what a file states. */
export function knownLength({ tiles, puzzle, optimal }: Board): Evidence | undefined {
  if (hasExactDistances(puzzle))
    return { length: exactDistances(puzzle).distance(tiles), source: 'the exact distance' };
  if (!isSolvable(tiles, puzzle)) return { length: -1, source: 'parity' };
  return optimal === undefined || optimal < 0 ? undefined : { length: optimal, source: 'the known optimum' };
}

/** `auto` is no second opinion on the strategy that it chose. */
function canConfirm({ record: other, promises }: Answer, record: SolveRecord): boolean {
  const sameSearch = (other.resolved ?? other.strategy) === (record.resolved ?? record.strategy);
  return promises.builtIn && promises.optimal && !sameSearch;
}

function shortest(answers: readonly Answer[]): Evidence | undefined {
  const lengths = answers.map(({ record }) => ({ length: record.length as number, source: record.strategy }));
  return lengths.sort((first, second) => first.length - second.length)[0];
}

type Ruling = [Verdict, string?, Pick<Judgement, 'blamesInput'>?];

function inputFault({ optimal }: Board, truth: string): Ruling {
  const stated = optimal === -1 ? 'that the board is unsolvable' : `an optimum of ${optimal}`;
  return [
    'wrong-length',
    `the input states ${stated}, but ${truth}; check the input and its goal`,
    { blamesInput: true },
  ];
}

/** Every solution is at least the Manhattan distance, and exceeds it by an even number. */
function isPossibleLength({ tiles, puzzle }: Board, length: number): boolean {
  const excess = length - new ManhattanDistance(puzzle).estimate(tiles);
  return excess >= 0 && excess % 2 === 0;
}

function replayFault({ tiles, puzzle }: Board, { moves, length }: SolveRecord): Ruling | undefined {
  if (moves === null) return undefined;
  const played = replay(tiles, puzzle, moves);
  if (played.result !== 'at-goal' && !isSolvable(tiles, puzzle))
    return ['wrong-solvability', 'gave moves for an unsolvable board'];
  if (played.result === 'illegal-move')
    return ['illegal-move', `move ${played.index + 1}, ${quote(moves[played.index])}, cannot be made`];
  if (played.result === 'not-at-goal') return ['not-at-goal', 'the moves do not end at the goal'];
  return length === moves.length
    ? undefined
    : ['wrong-length', `gave the length ${length} with ${plural(moves.length, 'move')}`];
}

function judgeAnswer(
  board: Board,
  { record, promises }: Answer,
  reference: Evidence | undefined,
  isKnown: boolean,
  rival?: Evidence,
): Ruling {
  if (record.status === 'error') return [record.unreadable ? 'unreadable' : 'crash', record.error];
  if (record.status === 'gave-up') return ['undecided', 'gave up'];
  if (record.status === 'limit') {
    return [
      record.limit === 'time' && !promises.builtIn ? 'timeout' : 'undecided',
      `reached the ${record.limit === 'nodes' ? 'node' : record.limit} limit`,
    ];
  }
  const solvable = reference?.length !== -1;
  if (solvable !== (record.status === 'solved')) {
    return [
      'wrong-solvability',
      solvable ? 'called a solvable board unsolvable' : 'gave a length for an unsolvable board',
    ];
  }
  if (board.optimal !== undefined) {
    if (solvable && board.optimal < 0) return inputFault(board, 'it is solvable');
    if (!solvable && board.optimal >= 0) return inputFault(board, 'it is unsolvable');
    if (solvable && isKnown && reference && reference.length !== board.optimal)
      return inputFault(board, `${reference.source} is ${reference.length}`);
  }
  if (!solvable) return ['pass'];

  const length = record.length as number;
  // Any legal solution, whoever found it, proves a longer one too long. The tolerance is for weights such as 1.1.
  const shorter = [reference, rival].find(
    (bound) => bound && length > bound.length * (promises.lengthFactor ?? Infinity) + 1e-9,
  );
  if (shorter && promises.lengthFactor !== null) {
    const promise = promises.lengthFactor === 1 ? '' : `, and it promises at most ${promises.lengthFactor} times that`;
    return [
      record.moves === null ? 'wrong-length' : 'too-long',
      `${record.moves === null ? `answered ${length}` : `took ${plural(length, 'move')}`}, but ${shorter.source} gives ${shorter.length}${promise}`,
    ];
  }
  if (reference && length < reference.length) {
    if (record.moves === null)
      return ['wrong-length', `answered ${length}, but ${reference.source} gives ${reference.length}`];
    if (isKnown) return inputFault(board, `${plural(length, 'legal move')} can solve it`);
    return ['undecided', `beat ${reference.source}, so nothing confirms its length`];
  }
  if (!reference && record.moves === null && !isPossibleLength(board, length))
    return ['wrong-length', `answered ${length}, which the Manhattan distance rules out`];
  const needsNoReference = promises.lengthFactor === null && record.moves !== null;
  return reference || needsNoReference ? ['pass'] : ['undecided', 'nothing independent confirms its length'];
}
