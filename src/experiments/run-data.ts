import { type Answer, type Judgement, judgeBoard } from '../judging/judge.js';
import type { Machine } from '../node/machine.js';
import type { Board } from '../puzzle/board.js';
import { PairMap } from '../running/pair-map.js';
import type { Promises } from '../running/planned-solver.js';
import type { SolveRecord } from '../solving/record.js';
import type { RunLimits } from '../solving/run-limits.js';
import { boardsOfShard, formatShard } from './shard.js';
import type { Manifest } from './store/manifest.js';

/** A run, finished or not, as analysis sees it: fresh from `bench`, or read from a folder. */
export interface RunData {
  /** Of the boards. */
  description: string;
  boards: readonly Board[];
  solvers: readonly Promises[];
  /** At most one for each board id and solver name, in any order. */
  records: readonly SolveRecord[];
  limits: RunLimits;
  jobs: number;
  /** An ISO 8601 time. */
  startedAt: string;
  machine: Machine;
  versions: { tilebench: string; node: string };
}

export function runDataOf(manifest: Manifest, records: readonly SolveRecord[]): RunData {
  const { shard, solvers, limits, jobs, startedAt, machine, versions } = manifest;
  const description = shard ? `shard ${formatShard(shard)} of ${manifest.description}` : manifest.description;
  const boards = boardsOfShard(manifest.boards, shard);
  return { description, boards, solvers, records, limits, jobs, startedAt, machine, versions };
}

export interface JudgedBoard {
  board: Board;
  /** In the order of the solvers; those without a record are left out. */
  answers: (Answer & Judgement)[];
}

export function* judgeRun({
  boards,
  solvers,
  records,
}: Pick<RunData, 'boards' | 'solvers' | 'records'>): Generator<JudgedBoard> {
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
