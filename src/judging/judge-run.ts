import type { Board } from '../puzzle/board.js';
import { PairMap } from '../running/pair-map.js';
import type { Promises } from '../running/planned-solver.js';
import type { SolveRecord } from '../solving/record.js';
import { type Answer, type Judgement, judgeBoard } from './judge.js';

export interface AnsweredBoards {
  boards: readonly Board[];
  solvers: readonly Promises[];
  /** At most one for each board id and solver name, in any order. */
  records: readonly SolveRecord[];
}

export interface JudgedBoard {
  board: Board;
  /** In the order of the solvers; those without a record are left out. */
  answers: (Answer & Judgement)[];
}

export function* judgeRun({ boards, solvers, records }: AnsweredBoards): Generator<JudgedBoard> {
  const pairs = new PairMap(records);
  for (const board of boards) {
    const answers: Answer[] = [];
    for (const promises of solvers) {
      const record = pairs.get(board, promises);
      if (record) answers.push({ record, promises });
    }
    // Objects made by two spreads each get a shape of their own, which slows every later read.
    yield { board, answers: judgeBoard(board, answers).map((judged, index) => Object.assign(answers[index], judged)) };
  }
}
