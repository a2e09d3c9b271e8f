import { costModelOf } from '../puzzle/costs.js';
import { formatCount, formatDuration } from '../support/numbers.js';
import { engineNote, formatEngines } from './engines.js';
import { FEWEST_PAIRS, type PairedRatio } from './paired.js';
import type { Measure } from './results.js';
import type { Means, SolverSummary, Summary } from './summary.js';
import { columnNotes, ratioNotes, scopeNotes, showsQuality } from './summary-notes.js';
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

/** A margin keeps to four characters, so that a noisy run is no wider. */
function formatTime({ timeMs, timeMargin }: Means): string {
  if (timeMargin === null) return formatDuration(timeMs);
  const percent = Math.round(timeMargin * 100);
  return `${formatDuration(timeMs)} ${(percent > 99 ? '>99%' : `±${percent}%`).padStart(4)}`;
}

function formatPaired(paired: PairedRatio): string {
  return orAbsent(paired.ratio, (ratio) => `${paired.verdict === 'cannot-tell' ? '~' : ''}${formatRatio(ratio)}`);
}

const formatTimeRatio = ({ timeRatio }: Means): string => (timeRatio ? formatPaired(timeRatio) : '1.00');

function formatNodeRatio({ timeRatio, nodeRatio, generated }: Means): string {
  return timeRatio === null && generated !== null ? '1.00' : orAbsent(nodeRatio, formatPaired);
}

const NAME: Field = { title: 'Strategy', align: 'left', cell: ({ promises }) => promises.name };

function meanField(title: string, cell: (means: Means) => string): Field {
  return { title, cell: ({ means }) => orAbsent(means, cell) };
}

function tableOf(title: string, solvers: SolverSummary[], candidates: (Field | false)[], notes: string[]): TextTable {
  const fields = candidates.filter((field) => field !== false);
  return {
    title,
    columns: fields.map((field) => ({ title: field.title, align: field.align ?? 'right' })),
    rows: solvers.map((solver) => fields.map(({ cell }) => cell(solver))),
    notes,
  };
}

/**
 * A terminal gets the ratios here, under headings of two lines, which keeps the default run within 100 columns. A report
 * gets medians in their place, and `ratioTables`.
 */
export function summaryTable(summary: Summary, { report = false } = {}): TextTable {
  const { solvers, ranking } = summary;
  const hasMeans = ranking.length > 0;
  const hasRatios = !report && ranking.length > 1;
  const mean = (title: string, cell: (means: Means) => string): Field | false => hasMeans && meanField(title, cell);
  const median = (title: string, measure: Measure, format: (value: number) => string): Field | false =>
    report && mean(`Median ${title}`, ({ medians }) => orAbsent(medians[measure], format));
  const fields: (Field | false)[] = [
    NAME,
    { title: 'Solved', cell: ({ coverage }) => formatCoverage(coverage) },
    mean('Length', ({ length }) => orAbsent(length, (value) => value.toFixed(2))),
    costModelOf(summary.run.boards) !== undefined &&
      mean('Cost', ({ cost }) => orAbsent(cost, (value) => value.toFixed(2))),
    showsQuality(summary) &&
      mean('Over optimal', ({ lengthOverOptimal }) => orAbsent(lengthOverOptimal, (value) => value.toFixed(3))),
    mean('Expanded', ({ expanded }) => orAbsent(expanded, formatCount)),
    mean('Generated', ({ generated }) => orAbsent(generated, formatCount)),
    median('generated', 'generated', formatCount),
    mean('Time', formatTime),
    median('time', 'timeMs', formatDuration),
    mean('Nodes/s', ({ generatedPerSecond }) => orAbsent(generatedPerSecond, formatRate)),
    hasMeans && {
      title: `Memory${report ? ' ' : '\n'}(MiB)`,
      cell: ({ means, peakMemoryBytes }) => orAbsent(means && peakMemoryBytes, (bytes) => formatRatio(bytes / 2 ** 20)),
    },
    hasRatios && mean('Time\nratio', formatTimeRatio),
    hasRatios && mean('Node\nratio', formatNodeRatio),
    solvers.some(({ coverage }) => coverage.misses.size > 0) && {
      title: 'Not solved',
      align: 'left',
      cell: ({ coverage }) => formatMisses(coverage),
    },
  ];
  const notes = [
    ...scopeNotes(summary),
    ...(hasMeans ? columnNotes(summary) : []),
    ...(hasRatios ? ratioNotes(summary) : []),
    engineNote(solvers.filter(({ means }) => means).map(({ engines }) => engines)),
  ].filter((note) => note !== false);
  return tableOf('Summary', solvers, fields, notes);
}

/** None unless two strategies are compared. */
export function ratioTables(summary: Summary): TextTable[] {
  const solvers = summary.solvers.filter(({ means }) => means);
  if (solvers.length < 2) return [];
  const fields: (Field | false)[] = [
    NAME,
    solvers.some(({ engines }) => engines.length > 0) && {
      title: 'Engine',
      align: 'left',
      cell: ({ engines }) => formatEngines(engines) ?? ABSENT,
    },
    meanField('Time ratio', formatTimeRatio),
    meanField('95% interval', ({ timeRatio }) => orAbsent(timeRatio, formatInterval)),
    meanField('Node ratio', formatNodeRatio),
    meanField('95% interval', ({ nodeRatio }) => orAbsent(nodeRatio, formatInterval)),
  ];
  return [tableOf('Ratios', solvers, fields, ratioNotes(summary))];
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
