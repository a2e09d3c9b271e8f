import type { RunData } from '../experiments/run-data.js';
import { formatSize } from '../puzzle/puzzle.js';
import { formatCount, plural } from '../support/numbers.js';
import { machinesOf, sharesThread } from './method.js';
import { amountNoun, recordsOf } from './results.js';
import type { Summary } from './summary.js';

export function showsQuality({ solvers }: Summary): boolean {
  return solvers.some(({ promises, means }) => !promises.optimal && typeof means?.lengthOverOptimal === 'number');
}

export function unfinishedNote({ boards, solvers, records }: RunData): string | false {
  const planned = boards.length * solvers.length;
  return (
    records.length < planned &&
    `The run is unfinished: it holds ${formatCount(records.length)} of ${plural(planned, 'record')}.`
  );
}

/** Strategies that take turns share any drift in the machine's speed. These did not. */
function apartNotes({ run, specs }: Summary): (string | false)[] {
  const added = run.solvers.filter((_, place) => run.addedLater?.includes(specs[place])).map(({ name }) => name);
  const raised = run.records.filter(({ limits }) => limits).length;
  return [
    added.length > 0 && `Added later, so the times were taken apart and not in turns: ${added.join(', ')}.`,
    raised > 0 && `${plural(raised, 'record')} ran under raised limits, so not all times were taken in turns.`,
  ];
}

export function scopeNotes(summary: Summary): string[] {
  const { run, results, common, solvers } = summary;
  const unsolvable = results.filter(({ known }) => known === -1).length;
  const disputed = results.filter((result) => result.disputed).length;
  const weak = solvers.filter(({ coverage }) => coverage.solved * 2 < coverage.tried);
  const sizes = new Set(common.map(({ board }) => formatSize(board.puzzle)));
  const who =
    solvers.length === 1
      ? 'were solved'
      : `every ${solvers.every(({ means }) => means) ? '' : 'compared '}strategy solved`;
  return [
    unfinishedNote(run),
    common.length > 0
      ? `Means cover the ${plural(common.length, 'board')} that ${common.length === 1 ? who.replace('were', 'was') : who}.`
      : weak.length < solvers.length && 'There are no means: no board was solved by every compared strategy.',
    sizes.size > 1 && `They mix the sizes ${[...sizes].join(', ')}.`,
    weak.length > 0 &&
      `Not compared, with under half the boards solved: ${weak.map(({ promises }) => promises.name).join(', ')}.`,
    unsolvable > 0 && `Solved and the means leave out ${plural(unsolvable, 'unsolvable board')}.`,
    disputed > 0 &&
      `The means leave out ${plural(disputed, 'board')} with a disputed ${amountNoun(results).toLowerCase()}.`,
    machinesOf(run).length > 1 && 'The records come from different machines, whose times are mixed.',
    ...apartNotes(summary),
    sharesThread(run) && 'Strategies shared one thread, where each can disturb how the others are compiled.',
    run.jobs > 1 && `${run.jobs} solves ran at once, which can disturb times.`,
  ].filter((note) => note !== false);
}

export function columnNotes(summary: Summary): string[] {
  const { common, solvers } = summary;
  const stopped = solvers.filter(
    (solver, place) => solver.means && recordsOf(common, place).some(({ stoppedBy }) => stoppedBy),
  );
  const withOptimum = common.filter(({ optimum }) => optimum).length;
  return [
    solvers.some(({ means }) => typeof means?.timeMargin === 'number') &&
      '± is the 95% margin of the mean time, most of it from how much the boards differ.',
    stopped.length > 0 &&
      `Stopped with a solution in hand, so the limit sets the time and nodes: ${stopped.map(({ promises }) => promises.name).join(', ')}.`,
    "Nodes/s counts generated nodes. Memory is the peak of the strategy's whole process.",
    showsQuality(summary) &&
      `Over optimal is the geometric mean of ${amountNoun(common).toLowerCase()} over optimum, on the ${plural(withOptimum, 'board')} with one above 0.`,
  ].filter((note) => note !== false);
}

export function ratioNotes({ run, solvers, baseline = 0 }: Summary): string[] {
  const { name } = run.solvers[baseline];
  const ratios = solvers.flatMap(({ means }) => [means?.timeRatio, means?.nodeRatio]);
  return [
    run.against !== undefined && run.against !== name && `${run.against} has no means to take ratios against.`,
    `Ratios are against ${name}${run.against === name ? '' : ', the fastest'}.`,
    'Each is the geometric mean, board by board, of time or of generated nodes.',
    ratios.some((paired) => paired?.verdict === 'cannot-tell') && '~ marks a ratio that this run cannot tell from 1.',
  ].filter((note) => note !== false);
}
