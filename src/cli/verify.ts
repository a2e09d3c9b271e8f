import { accessSync, constants, mkdirSync, statSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import type { Command } from 'commander';
import {
  referenceSolver,
  USERS_TIME_LIMIT,
  usualLimits,
  withSecondOpinion,
} from '../judging/grading/built-in-solvers.js';
import { trapBoards } from '../judging/grading/collect-answers.js';
import { type Grade, grade } from '../judging/grading/grade.js';
import type { GradedSolver } from '../judging/grading/graded-solver.js';
import { isolatedSolver } from '../judging/grading/isolated-solver.js';
import { reportOf } from '../judging/grading/report.js';
import { easedSelection, scopeOf } from '../judging/grading/selection.js';
import { type BoardRequest, type BoardSelection, readOptionsOf, selectBoards } from '../node/select-boards.js';
import { planSolvers } from '../running/plan.js';
import type { PlannedSolver, SolverRequest } from '../running/planned-solver.js';
import { InputError, messageOf, printable, unknownName } from '../support/input-error.js';
import { plural } from '../support/numbers.js';
import { addBoardOptions, boardRequestOf } from './board-options.js';
import { addLimitOptions, type LimitOptions, limitsOf } from './limit-options.js';
import { ProgressDisplay } from './progress.js';
import { addSolverOptions, collect, type SolverOptions, solverRequestOf } from './solver-options.js';
import { EXIT, note, print, untilInterrupted, warn } from './terminal.js';
import { repeaterFor } from './verify-repeat.js';
import { conclusionOf, describeGrades } from './verify-text.js';

export interface VerifyCommandOptions extends BoardRequest, SolverOptions, LimitOptions {
  board?: string[];
  uniform?: boolean;
  traps: boolean;
  only?: string[];
  junit?: string;
  json?: boolean;
}

export function define(command: Command): void {
  addBoardOptions(command);
  command
    .option('--board <board>', 'this board alone, with no traps; may be given again', collect)
    .option('--uniform', 'beyond 10 cells, give your own solvers uniform boards and not easy ones')
    .option('--no-traps', 'give your own solvers the chosen boards alone');
  addSolverOptions(command);
  command.option('--only <name>', 'of all the solvers given, run this one; may be given again', collect);
  addLimitOptions(command, {
    time: `${USERS_TIME_LIMIT} for your own solvers, none for built-in ones`,
    nodes: 'none for your own solvers; by kind for built-in ones',
  });
  command
    .optionsGroup('Output:')
    .option('--junit <file>', 'also write a JUnit report for CI')
    .option('--json', 'print the report as one JSON object')
    .addHelpText(
      'after',
      '\nYour own solvers run alone unless --strategies names others.\nExit status: 0 all pass, 1 a failure, 2 bad usage, 3 undecided.',
    )
    .action(verify);
}

async function chooseBoards(options: VerifyCommandOptions, hasOwn: boolean): Promise<BoardSelection> {
  const request = boardRequestOf(options);
  if (options.board === undefined) {
    const selection = await selectBoards(request, warn);
    return hasOwn && !options.uniform ? easedSelection(selection, request) : selection;
  }
  const clash = Object.keys(request).find((name) => !['size', 'goal', 'blank'].includes(name));
  if (clash) throw new InputError(`--board and --${clash} cannot be used together`);
  const { readBoard } = await import('../formats/read/typed.js');
  const reading = readOptionsOf(request, warn);
  const boards = options.board.map((text, index) => ({ ...readBoard(text, reading), id: String(index + 1) }));
  return { boards, description: plural(boards.length, 'typed board') };
}

async function chooseSolvers(
  options: VerifyCommandOptions,
  request: SolverRequest,
  selection: BoardSelection,
): Promise<PlannedSolver[]> {
  const limits = limitsOf(options);
  const hasOwn = request.plugins !== undefined || request.commands !== undefined;
  const strategies = request.strategies ?? (hasOwn ? [] : undefined);
  const planned = await planSolvers({ ...request, strategies }, selection, limits, note);
  const solvers = strategies ? planned : withSecondOpinion(planned, selection, limits);
  const { only } = options;
  if (only === undefined) return solvers;
  const names = solvers.map(({ name }) => name);
  for (const name of only) if (!names.includes(name)) throw unknownName('solver', name, names);
  return solvers.filter(({ name }) => only.includes(name));
}

/** Before the run, so that a wrong path does not cost it. */
function checkWritable(path: string): void {
  try {
    mkdirSync(dirname(path), { recursive: true });
    const found = statSync(path, { throwIfNoEntry: false });
    if (found?.isDirectory() || path === '') throw new Error('it is a folder');
    accessSync(found ? path : dirname(path), constants.W_OK);
  } catch (error) {
    throw new InputError(printable(`cannot write the JUnit report ${path}: ${messageOf(error)}`));
  }
}

async function verify(options: VerifyCommandOptions): Promise<void> {
  const request = await solverRequestOf(options);
  const selection = await chooseBoards(options, request.plugins !== undefined || request.commands !== undefined);
  const solvers = await chooseSolvers(options, request, selection);
  if (options.junit !== undefined) checkWritable(options.junit);
  const { boards } = selection;
  const ownCount = solvers.filter(({ builtIn }) => !builtIn).length;
  const isTyped = options.board !== undefined;
  const traps = ownCount > 0 && options.traps && !isTyped ? trapBoards(selection) : [];
  const progress = new ProgressDisplay(boards.length * solvers.length + traps.length * ownCount);

  let grades: Grade[] = [];
  const interrupted = await untilInterrupted(async (signal) => {
    const gradedSolverOf = (solver: PlannedSolver, given: LimitOptions): GradedSolver =>
      isolatedSolver(solver, {
        limits: limitsOf(given, usualLimits(solver)),
        jobs: options.jobs ?? 1,
        boardCount: boards.length,
        signal,
        notify: (notice) => progress.notice(notice, solver.name),
      });
    grades = await grade({
      boards,
      traps,
      solvers: solvers.map((solver) => gradedSolverOf(solver, options)),
      // The time and memory limits are set for the solver on trial, and must not cut its referee short.
      reference: gradedSolverOf(referenceSolver(), { nodeLimit: options.nodeLimit, jobs: options.jobs }),
      shrinks: !isTyped,
      advance: (name) => progress.advance(name),
    });
  });

  const repeater = repeaterFor(options, solvers);
  const report = reportOf(grades, scopeOf(selection, traps), repeater);
  print(options.json ? JSON.stringify(report) : describeGrades(grades, report, repeater));
  if (options.json && !report.ok) note(conclusionOf(grades, report));
  if (options.junit !== undefined) {
    const { junitOf } = await import('./verify-junit.js');
    writeFileSync(options.junit, junitOf(grades, repeater));
  }
  const failed = report.totals.some((total) => total.failed > 0);
  process.exitCode = interrupted ? EXIT.interrupted : failed ? EXIT.failed : report.ok ? EXIT.done : EXIT.noAnswer;
}
