import { accessSync, constants, mkdirSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import type { Command } from 'commander';
import { USERS_TIME_LIMIT } from '../judging/grading/built-in-solvers.js';
import type { Grade } from '../judging/grading/grade.js';
import { reportOf, type VerifyReport } from '../judging/grading/report.js';
import { saveText } from '../node/write-file.js';
import { type VerifyRequest, verify } from '../operations/verify.js';
import { InputError, messageOf, printable } from '../support/input-error.js';
import { addBoardOptions } from './board-options.js';
import { addLimitOptions } from './limit-options.js';
import { observed } from './observed.js';
import { gradescopeResults, ungradedResults } from './printing/verify-gradescope.js';
import { conclusionOf, describeGrades } from './printing/verify-text.js';
import { addSolverOptions, collect, optionsOf, type SolverFlags } from './solver-options.js';
import { EXIT, note, print } from './terminal.js';
import { repeaterFor } from './verify-repeat.js';

export function define(command: Command): void {
  addBoardOptions(command);
  command
    .option('--board <board>', 'this board alone, with no traps; may be given again', collect)
    .option('--uniform', 'beyond 10 cells, give your own solvers uniform boards and not easy ones')
    .option('--no-traps', 'give your own solvers the chosen boards alone')
    .option('--solvable-only', 'leave out unsolvable boards, and keep the other traps');
  addSolverOptions(command);
  command.option('--only <name>', 'of all the solvers given, run this one; may be given again', collect);
  addLimitOptions(command, {
    time: `${USERS_TIME_LIMIT} for your own solvers, none for built-in ones`,
    nodes: 'none for your own solvers; by kind for built-in ones',
  });
  command
    .optionsGroup('Output:')
    .option('--junit <file>', 'also write a JUnit report for CI')
    .option('--gradescope <file>', "also write Gradescope's results.json")
    .option('--json', 'print the report as one JSON object')
    .addHelpText(
      'after',
      '\nYour own solvers run alone unless --strategies names others.\nExit status: 0 all pass, 1 a failure, 2 bad usage, 3 undecided.',
    )
    .action(run);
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

type Flags = VerifyRequest & SolverFlags & { junit?: string; gradescope?: string; json?: boolean };

/** Gradescope shows a student nothing but this file, so it exists however the run ends, and is never an earlier run's. */
async function run(options: Flags): Promise<void> {
  const { gradescope } = options;
  if (gradescope === undefined) return void (await gradeAndPrint(options));
  saveText(gradescope, ungradedResults('Grading did not finish.'));
  try {
    const { grades, report } = await gradeAndPrint(options);
    saveText(gradescope, gradescopeResults(grades, report));
  } catch (error) {
    saveText(gradescope, ungradedResults(`Nothing was graded: ${messageOf(error)}`));
    throw error;
  }
}

async function gradeAndPrint(options: Flags): Promise<{ grades: Grade[]; report: VerifyReport }> {
  const { grades, scope, planned, interrupted } = await observed(async (observer) => {
    const onStart = (total: number): void => {
      if (options.junit !== undefined) checkWritable(options.junit);
      observer.onStart?.(total);
    };
    return { ...(await verify(optionsOf(options), { ...observer, onStart })), interrupted: observer.signal?.aborted };
  });
  const repeater = repeaterFor(options, planned);
  const report = reportOf(grades, scope, repeater);
  print(options.json ? JSON.stringify(report) : describeGrades(grades, report, repeater));
  if (options.json && !report.ok) note(conclusionOf(grades, report));
  if (options.junit !== undefined) {
    const { junitOf } = await import('./printing/verify-junit.js');
    saveText(options.junit, junitOf(grades, repeater));
  }
  const failed = report.totals.some((total) => total.failed > 0);
  process.exitCode = interrupted ? EXIT.interrupted : failed ? EXIT.failed : report.ok ? EXIT.done : EXIT.noAnswer;
  return { grades, report };
}
