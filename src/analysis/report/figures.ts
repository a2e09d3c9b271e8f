import { printable } from '../../support/input-error.js';
import { formatCount, plural } from '../../support/numbers.js';
import { layersBySize } from '../depth.js';
import { isSolved, meanOf, recordsOf } from '../results.js';
import type { Summary } from '../summary.js';
import { showsQuality } from '../summary-table.js';
import { type Axis, type Figure, type Point, type Series, SHAPES } from './figure.js';

const MOST_STEPS = 300;
const MOST_POINTS_A_PLOT = 1000;
const MOST_PAIRED_POINTS = 20_000;
const MOST_SIZES = 6;

type Draft = Omit<Figure, 'x' | 'y'> & Record<'x' | 'y', Omit<Axis, 'domain'> & { from?: number }>;

export function figuresOf(summary: Summary): Figure[] {
  return [
    ...depthFigures(summary),
    cactusFigure(summary),
    ...qualityFigures(summary),
    ...pairedFigures(summary),
  ].flatMap(finish);
}

/** Fits the axes, and splits a crowded plot into panels that share them. A plot without points is dropped. */
function finish(draft: Draft): Figure[] {
  const isLog = ({ kind }: Draft['x']): boolean => kind === 'time' || kind === 'count';
  const drawable = ([x, y]: Point): boolean => (x > 0 || !isLog(draft.x)) && (y > 0 || !isLog(draft.y));
  const round = (point: Point): Point =>
    point.map((value) => (Number.isInteger(value) ? value : Number(value.toPrecision(5)))) as Point;
  const series = draft.series
    .map((own) => ({ ...own, points: own.points.filter(drawable).map(round) }))
    .filter(({ points }) => points.length > 0);
  const points = series.flatMap((own) => own.points);
  const fit = ({ from, ...axis }: Draft['x'], coordinate: number): Axis => {
    const values = draft.kind === 'paired' ? points.flat() : points.map((point) => point[coordinate]);
    const least = values.reduce((first, second) => Math.min(first, second), from ?? Infinity);
    return { ...axis, domain: [least, values.reduce((first, second) => Math.max(first, second), least)] };
  };
  const [x, y] = [fit(draft.x, 0), fit(draft.y, 1)];
  const panelCount = Math.ceil(draft.series.length / (draft.kind === 'points' ? 2 * SHAPES : SHAPES));
  const panelOf = ({ style }: Series): number => Math.floor(style / Math.ceil(draft.series.length / panelCount));
  const panels = [...new Set(series.map(panelOf))];
  return panels.map((panel, index) => ({
    ...draft,
    ...(panels.length > 1 && {
      id: `${draft.id}-${index + 1}`,
      title: `${draft.title} (${index + 1} of ${panels.length})`,
    }),
    x,
    y,
    series: series.filter((own) => panelOf(own) === panel),
  }));
}

function seriesOf({ run }: Summary, points: (solver: number) => Point[]): Series[] {
  return run.solvers.map(({ name }, solver) => ({ name: printable(name), style: solver, points: points(solver) }));
}

/** Keeps the first and the last. */
function spread<Item>(items: readonly Item[], most: number): Item[] {
  if (items.length <= most) return [...items];
  return Array.from({ length: most }, (_, index) => items[Math.round((index * (items.length - 1)) / (most - 1))]);
}

const MEASURES = [
  { measure: 'generated', id: 'nodes', noun: 'Generated nodes', kind: 'count' },
  { measure: 'timeMs', id: 'time', noun: 'Time', kind: 'time' },
] as const;

function depthFigures(summary: Summary): Draft[] {
  return [...layersBySize(summary)]
    .sort(([, first], [, second]) => second.length - first.length)
    .slice(0, MOST_SIZES)
    .flatMap(([size, layers]) =>
      MEASURES.map(
        ({ measure, id, noun, kind }): Draft => ({
          id: `${id}-by-depth-${size}`,
          title: `${noun} by solution length, ${size}`,
          caption:
            'Means over the boards of each length that all the strategies shown at that length solved. ' +
            'A strategy has no point where it solved under half.',
          kind: 'lines',
          x: { label: 'Shortest solution (moves)', kind: 'whole' },
          y: { label: `${noun} (mean)`, kind },
          series: seriesOf(summary, (solver) =>
            layers.flatMap(({ depth, compared, common }): Point[] =>
              depth > 0 && compared.includes(solver) ? [[depth, meanOf(recordsOf(common, solver), measure) ?? 0]] : [],
            ),
          ),
        }),
      ),
    );
}

function cactusFigure(summary: Summary): Draft {
  const solvable = summary.results.filter(({ known }) => known !== -1).length;
  return {
    id: 'cactus',
    title: 'Boards solved against time',
    caption: `How many of the ${plural(solvable, 'board')} a strategy solves when each is given this much time. Further left and higher is better.`,
    kind: 'steps',
    x: { label: 'Time for one board', kind: 'time' },
    y: { label: `Boards solved, of ${formatCount(solvable)}`, kind: 'whole', from: 0 },
    series: seriesOf(summary, (solver) => {
      const solved = summary.results.map(({ answers }) => answers[solver]).filter(isSolved);
      const times = solved.map(({ record }) => record.timeMs).sort((first, second) => first - second);
      return spread(
        times.map((time, index): Point => [time, index + 1]),
        MOST_STEPS,
      );
    }),
  };
}

function qualityFigures(summary: Summary): Draft[] {
  const { solvers, common } = summary;
  if (!solvers.some(({ promises, means }) => means && !promises.optimal)) return [];
  const relative = showsQuality(summary);
  const basis = relative ? 'Length over optimal covers those with an optimum.' : 'No optimum is known for them.';
  return [
    {
      id: 'quality',
      title: 'Solution quality against time',
      caption: `Means over the ${plural(common.length, 'board')} that all these strategies solved. ${basis} Further left and lower is better.`,
      kind: 'points',
      x: { label: 'Time (mean)', kind: 'time' },
      y: relative
        ? { label: 'Length over optimal', kind: 'number', from: 1 }
        : { label: 'Length (mean)', kind: 'number', from: 0 },
      series: seriesOf(summary, (solver) => {
        const { means } = solvers[solver];
        return means ? [[means.timeMs, (relative ? means.lengthOverOptimal : means.length) as number]] : [];
      }),
    },
  ];
}

function pairedFigures({ run, ranking, baseline = 0, common }: Summary): Draft[] {
  const others = ranking.filter((solver) => solver !== baseline);
  const allowance = Math.floor(MOST_PAIRED_POINTS / (others.length * MEASURES.length));
  const boards = spread(common, Math.max(2, Math.min(MOST_POINTS_A_PLOT, allowance)));
  const shown = boards.length < common.length ? `${formatCount(boards.length)} evenly spaced among ` : '';
  const nameOf = (solver: number): string => printable(run.solvers[solver].name);
  return others.flatMap((solver) => {
    const [across, up] = [baseline, solver].map((own) => recordsOf(boards, own));
    return MEASURES.map(
      ({ measure, id, noun, kind }): Draft => ({
        id: `paired-${id}-${solver + 1}`,
        title: `${noun}, board by board`,
        caption: `Each point is one of ${shown}the ${plural(common.length, 'board')} that the means cover. Above the diagonal, ${nameOf(solver)} needs more than ${nameOf(baseline)}.`,
        kind: 'paired',
        x: { label: nameOf(baseline), kind },
        y: { label: nameOf(solver), kind },
        series: [
          {
            name: nameOf(solver),
            style: solver,
            points: across.map((record, board): Point => [record[measure] ?? 0, up[board][measure] ?? 0]),
          },
        ],
      }),
    );
  });
}
