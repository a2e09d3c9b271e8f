// The worker's side of a search, on the same solvers as the command line.
import { parseSpec } from '../../catalog/spec.js';
import { breadthFirstSearch } from '../../classic/breadth-first-search.js';
import { readMoves } from '../../formats/moves.js';
import type { Board } from '../../puzzle/board.js';
import { cellsOfTiles } from '../../puzzle/puzzle.js';
import type { Services } from '../../search/services.js';
import { BoardSolver } from '../../solving/board-solver.js';
import { makeRecord } from '../../solving/record.js';
import { replayed } from '../../solving/replayed.js';
import { type Answer, CLASSIC, MEMORY_LIMIT, MOST_TABLE_BYTES, QUICK, type TimedNotice } from './messages.js';

/** Each is hastier than the one before, and the last cannot fail. */
const QUICK_STRATEGIES = ['wastar:linear-conflict:weight=2', 'wastar:linear-conflict:weight=4', 'constructive'];
const QUICK_NODE_LIMIT = 200_000;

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
    else if (strategy === QUICK) answer = await this.quickAnswer(board);
    else answer = await this.search(board, strategy, timeLimit, null);
    return { ...answer, record: replayed(answer.record, board) };
  }

  private async quickAnswer(board: Board, [strategy, ...hastier] = QUICK_STRATEGIES): Promise<Answer> {
    const isLast = hastier.length === 0;
    const answer = await this.search(board, strategy, null, isLast ? null : QUICK_NODE_LIMIT);
    return isLast || answer.record.status === 'solved' ? answer : this.quickAnswer(board, hastier);
  }

  private async search(board: Board, text: string, timeLimit: number | null, nodeLimit: number | null) {
    const spec = parseSpec(text);
    if (this.solver?.spec.name !== spec.name) this.solver = new BoardSolver(spec, this.services);
    this.clockStart = performance.now();
    const record = await this.solver.solve(board, { timeLimit, nodeLimit, memoryLimit: MEMORY_LIMIT });
    return { record, optimal: spec.strategy.optimal };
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
