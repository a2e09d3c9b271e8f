import type { RunData } from '../experiments/run-data.js';
import { formatSize } from '../puzzle/puzzle.js';
import { formatBytes, formatCount, formatDuration, plural } from '../support/numbers.js';
import { machinesOf } from './method.js';
import { FEWEST_PAIRS } from './paired.js';
import type { Means, SolverSummary, Summary } from './summary.js';
import {
  ABSENT,
  formatCoverage,
  formatInterval,
  formatMisses,
  formatRatio,
  NOISE_TEXT,
  orAbsent,
  type TextTable,
} from './text-table.js';

interface Field {
  title: string;
  align?: 'left';
  cell(solver: SolverSummary): string;
}

function formatRate(rate: number): string {
  return rate >= 999_500
    ? `${formatRatio(rate / 1e6)} M`
    : rate >= 1000
      ? `${formatRatio(rate / 1e3)} k`
      : formatCount(rate);
}

function formatTime({ timeMs, timeMargin }: Means): string {
  return formatDuration(timeMs) + (timeMargin === null ? '' : ` ${`±${Math.round(timeMargin * 100)}%`.padStart(4)}`);
}

function formatToFastest({ toFastest }: Means): string {
  if (toFastest === null) return '1.00';
  return orAbsent(toFastest.ratio, (ratio) => `${toFastest.verdict === 'higher' ? '' : '~'}${formatRatio(ratio)}`);
}

/** `intervals` adds a column that a terminal has no room for. */
export function summaryTable(summary: Summary, { intervals = false } = {}): TextTable {
  const { solvers, ranking } = summary;
  const hasMeans = ranking.length > 0;
  const mean = (title: string, cell: (means: Means) => string): Field | false =>
    hasMeans && { title, cell: ({ means }) => orAbsent(means, cell) };
  const candidates: (Field | false)[] = [
    { title: 'Strategy', align: 'left', cell: ({ promises }) => promises.name },
    { title: 'Solved', cell: ({ coverage }) => formatCoverage(coverage) },
    mean('Length', ({ length }) => orAbsent(length, (value) => value.toFixed(2))),
    showsQuality(summary) &&
      mean('Over optimal', ({ lengthOverOptimal }) => orAbsent(lengthOverOptimal, (value) => value.toFixed(3))),
    mean('Expanded', ({ expanded }) => orAbsent(expanded, formatCount)),
    mean('Generated', ({ generated }) => orAbsent(generated, formatCount)),
    mean('Time', formatTime),
    mean('Nodes/s', ({ generatedPerSecond }) => orAbsent(generatedPerSecond, formatRate)),
    hasMeans && {
      title: 'Memory',
      cell: ({ means, peakMemoryBytes }) => (means ? orAbsent(peakMemoryBytes, formatBytes) : ABSENT),
    },
    ranking.length > 1 && mean('Ratio', formatToFastest),
    ranking.length > 1 && intervals && mean('95% interval', ({ toFastest }) => orAbsent(toFastest, formatInterval)),
    solvers.some(({ coverage }) => coverage.misses.size > 0) && {
      title: 'Not solved',
      align: 'left',
      cell: ({ coverage }) => formatMisses(coverage),
    },
  ];
  const fields = candidates.filter((field) => field !== false);
  return {
    title: 'Summary',
    columns: fields.map(({ title, align }) => ({ title, align: align ?? 'right' })),
    rows: solvers.map((solver) => fields.map(({ cell }) => cell(solver))),
    notes: [...scopeNotes(summary), ...(hasMeans ? columnNotes(summary) : [])],
  };
}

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

function scopeNotes({ run, results, common, solvers }: Summary): string[] {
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
    disputed > 0 && `The means leave out ${plural(disputed, 'board')} with a disputed length.`,
    machinesOf(run).length > 1 && 'The records come from different machines, whose times are mixed.',
    run.jobs > 1 && `${run.jobs} solves ran at once, which can disturb times.`,
  ].filter((note) => note !== false);
}

function columnNotes(summary: Summary): string[] {
  const { common, ranking, solvers } = summary;
  const withOptimum = common.filter(({ optimum }) => optimum).length;
  return [
    solvers.some(({ means }) => typeof means?.timeMargin === 'number') &&
      '± is the 95% margin of the mean time, most of it from how much the boards differ.',
    "Nodes/s counts generated nodes. Memory is the peak of the strategy's whole process.",
    showsQuality(summary) &&
      `Over optimal is the geometric mean of length over optimum, on the ${plural(withOptimum, 'board')} with one above 0.`,
    ranking.length > 1 && "Ratio is the geometric mean, board by board, of time over the fastest strategy's.",
    solvers.some(({ means }) => means?.toFastest && means.toFastest.verdict !== 'higher') &&
      '~ marks a ratio that this run cannot tell from 1.',
  ].filter((note) => note !== false);
}

/** One sentence for each pair of neighbours in the ranking. */
export function speedSentences({ run, solvers, ranking, steps }: Summary): string[] {
  if (steps.length > 0 && steps.every(({ pairs }) => pairs < FEWEST_PAIRS))
    return [`This run cannot tell which is faster: that takes at least ${FEWEST_PAIRS} timed boards in common.`];
  return steps.map((step, place) => {
    const [faster, slower] = [place, place + 1].map((index) => run.solvers[ranking[index]].name);
    const interval = step.pairs < FEWEST_PAIRS ? 'too few timed boards' : `95% interval ${formatInterval(step)}`;
    const [own, other] = [place, place + 1].map((index) => solvers[ranking[index]].means?.timeMs ?? 0);
    const caveat = own > other ? ' Its slowest boards give it the higher mean time.' : '';
    return step.verdict === 'higher'
      ? `${faster} is ${formatRatio(step.ratio)} times as fast as ${slower} (${interval}).${caveat}`
      : `This run cannot tell ${faster} from ${slower} (${interval}; ${NOISE_TEXT}).`;
  });
}
