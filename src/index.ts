// The public surface. Whatever is exported here keeps working in every later release.

import type { AuditReport } from './judging/audit/report.js';
import type { VerifyReport } from './judging/grading/report.js';
import { defaultMemoryLimit } from './node/machine.js';
import { nodeServices } from './node/services.js';
import type { AuditOptions } from './operations/audit-function.js';
import type { VerifyOptions } from './operations/verify-function.js';
import type { SolveRecord } from './solving/record.js';
import { type BoardInput, type SolveOptions, solveOn } from './solving/solve.js';

export { breadthFirstSearch } from './classic/breadth-first-search.js';
export { SlidingPuzzle } from './classic/sliding-puzzle.js';
export type { Puzzle } from './puzzle/puzzle.js';
export type {
  BatchEstimator,
  Estimator,
  Heuristic,
  Limits,
  Outcome,
  Setup,
  Solver,
  Strategy,
} from './search/contract.js';
export type { AuditOptions, AuditReport, SolveOptions, SolveRecord, VerifyOptions, VerifyReport };

/** Solves one board in the calling thread, and gives the record that `solve --json` prints. */
export function solve(board: BoardInput, options: SolveOptions = {}): Promise<SolveRecord> {
  const host = {
    defaultMemoryLimit: defaultMemoryLimit(),
    services: (memoryBytes: number) => nodeServices({ memoryBytes }),
  };
  return solveOn(host, board, options);
}

/** Grades a solver in the calling thread, where nothing can stop a hang. Gives what `verify --json` prints. */
export async function verify(options: VerifyOptions): Promise<VerifyReport> {
  return (await import('./operations/verify-function.js')).verifyFunction(options);
}

/** Checks a heuristic against true distances in the calling thread. Gives what `audit --json` prints. */
export async function audit(options: AuditOptions): Promise<AuditReport> {
  return (await import('./operations/audit-function.js')).auditFunction(options);
}
