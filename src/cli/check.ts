import { type Command, Option } from 'commander';
import { rerunLimits } from '../analysis/gate/allowance.js';
import { type GateReport, type GateSettings, gateRun } from '../analysis/gate/gate.js';
import { NOISE_MARGIN } from '../analysis/paired.js';
import { environmentDifference } from '../experiments/store/environment.js';
import type { Manifest, StoredSolver } from '../experiments/store/manifest.js';
import { readRun, type StoredRun } from '../experiments/store/read.js';
import { RunWriter } from '../experiments/store/run-writer.js';
import { PairMap } from '../running/pair-map.js';
import type { SolveRecord } from '../solving/record.js';
import { InputError, printable, quote } from '../support/input-error.js';
import { formatCount, parseNumber, plural } from '../support/numbers.js';
import { type CheckOutputOptions, writeGateReport } from './check-output.js';
import { type CheckPlanOptions, planCheck } from './check-plan.js';
import { addLimitOptions } from './limit-options.js';
import { runWithProgress } from './run-with-progress.js';
import { addSolverOptions } from './solver-options.js';
import { EXIT, note, warn } from './terminal.js';

interface CheckOptions extends CheckPlanOptions, CheckOutputOptions, GateSettings {
  update?: boolean;
}

const STATUS = { pass: EXIT.done, fail: EXIT.failed, undecided: EXIT.noAnswer } as const;

function fractionOption(flag: string, description: string): Option {
  return new Option(`${flag} <fraction>`, description).argParser((text) => {
    if (text.endsWith('%')) return parseNumber(flag, text.slice(0, -1)) / 100;
    const fraction = parseNumber(flag, text);
    if (fraction > 1)
      warn(`${flag} ${fraction} allows a rise of ${formatCount(fraction * 100)}%; for less, write ${fraction}%`);
    return fraction;
  });
}

export function define(command: Command): void {
  command
    .argument('<dir>', 'a run stored by `tilebench bench --out`')
    .optionsGroup('The gate:')
    .addOption(fractionOption('--tolerance', 'how far a node count may rise, as 0.05 or 5%').default(0))
    .addOption(fractionOption('--time-tolerance', 'also fail a solver that is surely slower by more than this'))
    .option('--update', 'store the new run in place of the old, unless an answer is wrong or missing');
  addSolverOptions(command);
  command.options.find(({ long }) => long === '--strategies')?.hideHelp();
  command.option('--trust', 'run the plugins and commands that the stored run names');
  addLimitOptions(command, {
    time: 'as stored',
    nodes: 'as stored',
    memory: "as stored if one was set, or else half of the machine's",
  });
  command
    .optionsGroup('Output:')
    .option('--junit <file>', 'write a JUnit report')
    .option('--json', 'print the verdict as JSON')
    .action(check);
}

async function check(folder: string, options: CheckOptions): Promise<void> {
  if (options.strategies) throw new InputError('check runs the stored strategies, so it takes no --strategies');
  // Reading comes first, so that a wrong path makes no folder.
  const baseline = await readRun(folder);
  const writer = options.update ? await RunWriter.open(folder) : undefined;
  try {
    process.exitCode = await gate(folder, writer?.stored ?? baseline, options, writer);
  } finally {
    writer?.close();
  }
}

async function gate(folder: string, baseline: StoredRun, options: CheckOptions, writer?: RunWriter): Promise<number> {
  const { boards, records: before } = baseline;
  const missing = boards.length * baseline.solvers.length - before.length;
  if (missing > 0) {
    throw new InputError(
      `${printable(folder)} is unfinished: it lacks ${plural(missing, 'record')}. Finish it with \`tilebench bench --resume --out ${printable(folder)}\`.`,
    );
  }
  const { manifest, solvers } = await planCheck(baseline.manifest, options);
  const held = baseline.manifest.solvers.map((solver, place) => heldPromises(solver, manifest.solvers[place]));
  if (options.timeTolerance !== undefined) warnOfNoise(baseline.manifest, manifest, options.timeTolerance);

  const { limits, jobs } = manifest;
  const stored = new PairMap(before);
  const records: SolveRecord[] = [];
  const interrupted = await runWithProgress(
    {
      boards,
      solvers,
      limits,
      jobs,
      measure: writer !== undefined || options.timeTolerance !== undefined,
      // A run that is to be stored needs every record, with its full counts.
      limitsFor: (board, solver) =>
        writer
          ? limits
          : rerunLimits(
              stored.get(board, solver) as SolveRecord,
              held[solvers.indexOf(solver)],
              limits,
              options.tolerance,
            ),
      onRecord: (record) => records.push(record),
    },
    before.filter(({ status }) => writer || status !== 'limit').length,
  );
  if (interrupted) {
    note(`Interrupted, with no verdict. ${folder} is unchanged.`);
    return EXIT.interrupted;
  }
  const report = gateRun({ ...baseline, solvers: held }, records, options);
  writeGateReport(report, folder, options);
  if (!writer) {
    const isAcceptable = report.totals.every(({ wrong }) => wrong === 0);
    if (isAcceptable && report.totals.some(({ improved, regressed }) => improved + regressed > 0))
      note('To accept these changes, add --update.');
    return STATUS[report.verdict];
  }
  const refusal = refuseUpdate(report);
  if (!refusal) writer.replace(manifest, new PairMap(records).ordered(boards, solvers));
  note(
    refusal ? `${folder} was not updated: ${refusal.reason}.` : `Updated ${folder}: the new run is the baseline now.`,
  );
  return refusal?.status ?? EXIT.done;
}

/** A solver cannot leave the gate by taking back its promise of short solutions; counts do need today's word. */
function heldPromises(stored: StoredSolver, current: StoredSolver): StoredSolver {
  if (stored.deterministic && !current.deterministic)
    warn(`${quote(stored.name)} no longer says that it is deterministic, so its counts are not compared`);
  return {
    ...current,
    optimal: stored.optimal || current.optimal,
    deterministic: stored.deterministic && current.deterministic,
  };
}

function warnOfNoise(stored: Manifest, current: Manifest, timeTolerance: number): void {
  const difference = environmentDifference(stored, current);
  if (difference) warn(`the time gate compares times from ${difference}`);
  if (timeTolerance < NOISE_MARGIN) warn(`a --time-tolerance below ${NOISE_MARGIN * 100}% can fail by chance`);
}

function refuseUpdate({ results }: GateReport): { reason: string; status: number } | undefined {
  if (results.some(({ outcome }) => outcome === 'wrong')) return { reason: 'an answer is wrong', status: EXIT.failed };
  // Stored as a limit, such a board would drop out of the gate unseen.
  if (results.some(({ stored, current }) => current?.status === 'limit' && stored.status !== 'limit'))
    return { reason: 'a limit stopped a board that had an answer; raise the limit', status: EXIT.noAnswer };
  return undefined;
}
