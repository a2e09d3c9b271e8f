// The worker's side of a search, on the same solvers as the command line.
import { parseSpec, promisesOptimum } from '../../catalog/spec.js';
import { breadthFirstSearch } from '../../classic/breadth-first-search.js';
import { readMoves } from '../../formats/moves.js';
import type { Board } from '../../puzzle/board.js';
import { cellsOfTiles } from '../../puzzle/puzzle.js';
import type { Services } from '../../search/services.js';
import { BoardSolver } from '../../solving/board-solver.js';
import { makeRecord } from '../../solving/record.js';
import { replayed } from '../../solving/replayed.js';
import { type Answer, CLASSIC, HINT, MEMORY_LIMIT, MOST_TABLE_BYTES, QUICK, type TimedNotice } from './messages.js';

/** Counted in nodes, so that a slow device gives the same answer if the time limit allows. */
const QUICK_NODES = 2_000_000;
const PROOF_NODES = 10_000_000;

export class Answerer {
  /** The last solver is kept with its tables, as the next hint is likely to want them. */
  private solver: BoardSolver | undefined;
  private clockStart = 0;

  private readonly services: Services = {
    memoryBytes: MOST_TABLE_BYTES,
    notify: (notice) => this.notify({ ...notice, timeMs: performance.now() - this.clockStart }),
    untimed: async (work) => {
      const searchedMs = performance.now() - this.clockStart;
      const result = await work();
      this.clockStart = performance.now() - searchedMs;
      return result;
    },
  };

  constructor(private readonly notify: (notice: TimedNotice) => void) {}

  async answer(board: Board, strategy: string, timeLimit: number): Promise<Answer> {
    let answer: Answer;
    if (strategy === CLASSIC) answer = classicAnswer(board);
    else if (strategy === QUICK) answer = await this.quickAnswer(board, timeLimit);
    else if (strategy === HINT) answer = await this.hint(board, timeLimit);
    else answer = await this.search(board, strategy, timeLimit, null);
    return { ...answer, record: replayed(answer.record, board) };
  }

  private quickAnswer(board: Board, timeLimit: number): Promise<Answer> {
    return this.search(board, 'anytime', timeLimit, QUICK_NODES);
  }

  /** A shortest path if one comes soon, and otherwise a quick answer. */
  private async hint(board: Board, timeLimit: number): Promise<Answer> {
    const answer = await this.search(board, 'auto', timeLimit, PROOF_NODES);
    return answer.optimal ? answer : this.quickAnswer(board, timeLimit);
  }

  private async search(board: Board, text: string, timeLimit: number, nodeLimit: number | null) {
    const spec = parseSpec(text);
    if (this.solver?.spec.name !== spec.name) this.solver = new BoardSolver(spec, this.services);
    this.clockStart = performance.now();
    const record = await this.solver.solve(board, { timeLimit, nodeLimit, memoryLimit: MEMORY_LIMIT });
    const { length, lowerBound, stoppedBy } = record;
    return { record, optimal: length !== null && ((promisesOptimum(spec) && !stoppedBy) || length === lowerBound) };
  }
}

/** With each piece named by its home cell, any 3x3 goal becomes the classic one. */
function classicAnswer(board: Board): Answer {
  const home = cellsOfTiles(board.puzzle.goal);
  const positions: number[] = [];
  const start = performance.now();
  const solved = breadthFirstSearch(
    board.tiles.map((tile) => home[tile]),
    home[0],
    positions,
  );
  const timeMs = performance.now() - start;
  const moves = readMoves(positions.join(' '), board, 'positions');
  return {
    record: makeRecord(board, CLASSIC, { status: solved ? 'solved' : 'unsolvable', moves, timeMs }),
    optimal: true,
  };
}
