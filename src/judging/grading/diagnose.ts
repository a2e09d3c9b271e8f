import { type Board, formatGoal, formatTiles } from '../../puzzle/board.js';
import { exactDistances, hasExactDistances } from '../../puzzle/exact-distances.js';
import { reversePath } from '../../puzzle/moves.js';
import { GOAL_NAMES, goalName, namedPuzzle, type Puzzle, sameTiles } from '../../puzzle/puzzle.js';
import { replay } from '../../puzzle/replay.js';
import { isSolvable } from '../../puzzle/solvability.js';
import { neighboursOf } from './easy-boards.js';
import { type Attempt, askOne, type GradedSolver, patienceFor } from './graded-solver.js';
import { blankParity } from './traps.js';

export type Fault =
  | 'tile-directions'
  | 'reverse-order'
  | 'from-the-goal'
  | 'swapped-axes'
  | 'counts-states'
  | 'other-goal'
  | 'parity-rule'
  | 'no-solvability-check'
  | 'too-long';

export interface Diagnosis {
  fault: Fault;
  text: string;
  /** Whether it accounts for a failure. */
  explains(attempt: Attempt): boolean;
}

/** One board can fit a theory by chance. */
const LEAST_WITNESSES = 2;

const isSolvableBoard = ({ expected }: Attempt): boolean => expected !== -1;
const hasAnswer = ({ actual }: Attempt): boolean => actual !== null;
const isMisplayed = ({ verdict }: Attempt): boolean => verdict === 'illegal-move' || verdict === 'not-at-goal';
const backwards = (moves: string): string => [...moves].reverse().join('');

const MISREADINGS: readonly { fault: Fault; repair(moves: string): string; text: string }[] = [
  {
    fault: 'tile-directions',
    repair: (moves) => backwards(reversePath(moves)),
    text: 'It gives the directions of the tile, not of the blank. Swap U with D and L with R, or for a command pass --solver-moves tile.',
  },
  {
    fault: 'reverse-order',
    repair: backwards,
    text: 'It gives the moves in reverse order, last first. Reverse the list after following the parent links.',
  },
  {
    fault: 'from-the-goal',
    repair: reversePath,
    text: 'It gives the path backwards, ending at the start. Reverse the list, and swap U with D and L with R.',
  },
  {
    fault: 'swapped-axes',
    repair: (moves) => moves.replace(/[ULRD]/g, (letter) => 'LUDR'['ULRD'.indexOf(letter)]),
    text: 'It mixes up rows and columns. Swap U with L and D with R.',
  },
];

/** The one repair that makes every list of moves a solution, those that passed included. */
function misreadMoves(attempts: readonly Attempt[]): Diagnosis | undefined {
  const played = attempts.filter((attempt) => isSolvableBoard(attempt) && attempt.record.moves !== null);
  if (!played.some(isMisplayed)) return undefined;
  const fitting = MISREADINGS.filter(({ repair }) =>
    played.every(
      ({ board, record }) => replay(board.tiles, board.puzzle, repair(record.moves ?? '')).result === 'at-goal',
    ),
  );
  return fitting.length === 1 ? { ...fitting[0], explains: isMisplayed } : undefined;
}

function countsStates(attempts: readonly Attempt[]): Diagnosis | undefined {
  const excess = ({ actual, expected, record }: Attempt): number =>
    (actual ?? Number.NaN) - (record.moves?.length ?? expected ?? Number.NaN);
  // The solved board is often a special case in the code, and so is right.
  const counted = attempts.filter(({ record, expected }) => record.status === 'solved' && (expected ?? 0) > 0);
  if (counted.length < LEAST_WITNESSES || counted.some((attempt) => excess(attempt) !== 1)) return undefined;
  return {
    fault: 'counts-states',
    text: 'Its length is always one too many: it counts the states on the path, the start included. Subtract 1.',
    explains: (attempt) => attempt.verdict === 'wrong-length' && excess(attempt) === 1,
  };
}

function otherNamedPuzzles(puzzle: Puzzle): Puzzle[] {
  return GOAL_NAMES.map((name) => namedPuzzle(puzzle, name)).filter(({ goal }) => !sameTiles(goal, puzzle.goal));
}

/** Whether no answer would be wrong if the goal were `other`'s. */
function allSuit(attempts: readonly Pick<Attempt, 'board' | 'record'>[], other: Puzzle): boolean {
  return attempts.every(({ board: { tiles }, record }) => {
    if (record.status === 'unsolvable') return !isSolvable(tiles, other);
    if (record.moves !== null) return replay(tiles, other, record.moves).result === 'at-goal';
    if (record.status !== 'solved') return true;
    return hasExactDistances(other)
      ? exactDistances(other).distance(tiles) === record.length
      : isSolvable(tiles, other);
  });
}

/** A goal that is out of reach shows in no answer, so the solver is asked about the boards at and beside it. */
async function reachesAtOnce(solver: GradedSolver, attempts: readonly Attempt[], other: Puzzle): Promise<boolean> {
  for (const [length, tiles] of [other.goal, neighboursOf(other.goal, other)[0]].entries()) {
    const board: Board = { ...attempts[0].board, tiles, optimal: undefined };
    const record = await askOne(solver, board, patienceFor(attempts));
    if (record?.length !== length || !allSuit([{ board, record }], other)) return false;
  }
  return true;
}

async function otherGoal(attempts: readonly Attempt[], solver: GradedSolver): Promise<Diagnosis | undefined> {
  if (
    attempts.some((attempt) => attempt.verdict === 'pass' && isSolvableBoard(attempt) && attempt.record.moves !== null)
  )
    return undefined;
  const { puzzle } = attempts[0].board;
  const solved = attempts.filter(({ record }) => record.status === 'solved');
  const sample = solved.find(({ record }) => record.moves !== null);
  const ending = sample && { ...puzzle, goal: replay(sample.board.tiles, puzzle, sample.record.moves ?? '').tiles };
  const starts = new Set(solved.filter(({ verdict }) => verdict !== 'pass').map(({ board }) => board.tiles.join()));
  const isShown = starts.size >= LEAST_WITNESSES && (ending !== undefined || hasExactDistances(puzzle));
  const others = ending && isShown ? [ending] : otherNamedPuzzles(puzzle);
  for (const other of others) {
    if (sameTiles(other.goal, puzzle.goal) || !allSuit(attempts, other)) continue;
    if (!isShown && !(solver.stoppable && (await reachesAtOnce(solver, attempts, other)))) continue;
    const tiles = formatTiles(other.goal, other.columns);
    const name = goalName(other);
    return {
      fault: 'other-goal',
      text: `It solves for another goal, ${tiles}${name ? ` (${name})` : ''}. Use the goal that it is given, or pass --goal ${name ?? `'${tiles}'`}.`,
      // Searching for a goal that is far away or out of reach accounts for running out of time, too.
      explains: ({ verdict }) => verdict !== 'crash' && verdict !== 'unreadable',
    };
  }
  return undefined;
}

/** A wrong parity rule rejects all solvable boards with the blank in some rows or columns, however easy, and no others. */
function wrongParity(attempts: readonly Attempt[], solver: GradedSolver): Diagnosis | undefined {
  const { puzzle } = attempts[0].board;
  const parityOf = ({ board }: Attempt): number => blankParity(board.tiles, puzzle.columns);
  // A solver may test for the goal before it tests parity.
  const answered = attempts.filter(
    (attempt) => isSolvableBoard(attempt) && hasAnswer(attempt) && attempt.expected !== 0,
  );
  const rejected = answered.filter(({ actual }) => actual === -1);
  const wrong = new Set(rejected.map(parityOf));
  if (rejected.length < LEAST_WITNESSES || !rejected.some(({ expected }) => (expected ?? Infinity) <= 2))
    return undefined;
  if (answered.some((attempt) => attempt.actual !== -1 && wrong.has(parityOf(attempt)))) return undefined;

  const rejectsAll = rejected.length === answered.length;
  // On the puzzle of the textbooks, nothing tells such a rule from a solver that always says "unsolvable".
  const isTextbook = formatGoal(puzzle) === '1 2 3/4 5 6/7 8 0';
  if (rejectsAll && isTextbook && attempts.every(({ actual }) => actual === -1)) return undefined;
  const mayAssumeGoal =
    rejectsAll && !solver.stoppable && otherNamedPuzzles(puzzle).some((other) => allSuit(attempts, other));
  const which = rejectsAll
    ? 'every solvable board'
    : 'solvable boards whenever the blank is in certain rows or columns';
  const advice = mayAssumeGoal
    ? 'Either its parity rule is wrong, or it solves for another goal.'
    : 'Its parity rule is wrong. Count inversions without the blank, add the row of the blank if the width is even, and compare with the same count for the target.';
  return {
    fault: 'parity-rule',
    text: `It rejects ${which}. ${advice}`,
    explains: (attempt) => (isSolvableBoard(attempt) ? attempt.actual === -1 : wrong.has(parityOf(attempt))),
  };
}

function noSolvabilityCheck(attempts: readonly Attempt[]): Diagnosis | undefined {
  const solvable = attempts.filter(isSolvableBoard);
  const solved = solvable.filter(({ record }) => record.status === 'solved');
  if (attempts.some(({ actual }) => actual === -1) || 2 * solved.length <= solvable.length) return undefined;
  return {
    fault: 'no-solvability-check',
    text: 'It seems to have no solvability check: it never answers "unsolvable". Half of all boards are; test for that before searching.',
    // Unreadable text may be the right answer in other words, and a command may give it by its exit status.
    explains: (attempt) =>
      !isSolvableBoard(attempt) &&
      attempt.verdict !== 'unreadable' &&
      !/\b(un|not )solvable|no solution|impossible/i.test(attempt.record.error ?? ''),
  };
}

function tooLong(attempts: readonly Attempt[]): Diagnosis {
  const excess = ({ actual, expected }: Attempt): number => (actual ?? Number.NaN) - (expected ?? Number.NaN);
  const counted = attempts.filter((attempt) => isSolvableBoard(attempt) && attempt.record.status === 'solved');
  // A length alone is like that of a real solution if it is often right, and otherwise over by an even number.
  const plausible =
    counted.filter(({ verdict }) => verdict === 'pass').length >= LEAST_WITNESSES &&
    counted.every((attempt) => attempt.expected === null || (excess(attempt) >= 0 && excess(attempt) % 2 === 0));
  const claim = counted.some(({ record }) => record.moves !== null) ? 'are legal but' : 'seem legal but are';
  return {
    fault: 'too-long',
    text: `Its solutions ${claim} too long. Look for a heuristic that overestimates (tilebench audit finds those), or a search that ignores a shorter path to a board that it has seen.`,
    explains: (attempt) =>
      attempt.verdict === 'too-long' ||
      (plausible && attempt.verdict === 'wrong-length' && attempt.record.moves === null && excess(attempt) > 0),
  };
}

/** The theories that fit all of one solver's answers on one size and goal. A failure takes the first that explains it. */
export async function diagnose(attempts: readonly Attempt[], solver: GradedSolver): Promise<Diagnosis[]> {
  const systematic = misreadMoves(attempts) ?? countsStates(attempts);
  const goal = systematic ? undefined : await otherGoal(attempts, solver);
  if (goal) return [goal];
  return [systematic, wrongParity(attempts, solver), noSolvabilityCheck(attempts), tooLong(attempts)].filter(
    (diagnosis) => diagnosis !== undefined,
  );
}
