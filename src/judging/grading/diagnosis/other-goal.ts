import { type Board, formatTiles } from '../../../puzzle/board.js';
import { withCosts } from '../../../puzzle/costs.js';
import { exactDistances, hasExactDistances } from '../../../puzzle/exact-distances.js';
import { GOAL_NAMES, goalName, namedPuzzle, type Puzzle, sameTiles } from '../../../puzzle/puzzle.js';
import { replay } from '../../../puzzle/replay.js';
import { isSolvable } from '../../../puzzle/solvability.js';
import { neighboursOf } from '../easy-boards.js';
import { type Attempt, askOne, type GradedSolver, patienceFor } from '../graded-solver.js';
import { type Diagnosis, isSolvableBoard, LEAST_WITNESSES } from './evidence.js';

export function otherNamedPuzzles(puzzle: Puzzle): Puzzle[] {
  return GOAL_NAMES.map((name) => withCosts(namedPuzzle(puzzle, name), puzzle.costModel)).filter(
    ({ goal }) => !sameTiles(goal, puzzle.goal),
  );
}

/** Whether no answer would be wrong if the goal were `other`'s. */
export function allSuit(attempts: readonly Pick<Attempt, 'board' | 'record'>[], other: Puzzle): boolean {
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

export async function otherGoal(attempts: readonly Attempt[], solver: GradedSolver): Promise<Diagnosis | undefined> {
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
