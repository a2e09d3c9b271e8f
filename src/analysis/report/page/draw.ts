import * as Plot from '@observablehq/plot';
import { formatCount } from '../../../support/numbers.js';
import { type Axis, type Figure, type Point, type Series, SHAPES } from '../figure.js';

// Okabe and Ito's colours for colour-blind readers, without the yellow, which is faint on white.
const COLOURS = ['#0072b2', '#d55e00', '#009e73', '#000000', '#cc79a7', '#e69f00', '#56b4e9'];
const SYMBOLS = ['circle', 'square', 'triangle', 'diamond', 'cross', 'star', 'wye'] as const;
const DASHES = [undefined, '7 3', '2 3', undefined, '7 3 2 3', '11 3', '4 4'];

const WIDTH = 560;
const FRAME_HEIGHT = 290;
const MARGIN = { left: 74, right: 28, top: 38, bottom: 48 };
const LEGEND_ROW = 19;
/** A generous width of one character, since text cannot be measured outside a browser. */
const CHARACTER_WIDTH = 7;
const MOST_MARKERS = { lines: 32, steps: 7 };
const MOST_DECADES = 7;

function shorten(name: string, most: number): string {
  const characters = [...name];
  if (characters.length <= most) return name;
  return `${characters.slice(0, most / 2).join('')}…${characters.slice(1 - most / 2).join('')}`;
}

function formatTime(milliseconds: number): string {
  const units = [
    [1e3, 's'],
    [1, 'ms'],
    [1e-3, 'µs'],
    [1e-6, 'ns'],
  ] as const;
  const [size, unit] = units.find(([least]) => milliseconds >= least * 0.999) ?? units[3];
  return `${Number((milliseconds / size).toPrecision(3))} ${unit}`;
}

function formatPower(count: number): string {
  if (count <= 10) return String(count);
  return `10${[...String(Math.round(Math.log10(count)))].map((digit) => '⁰¹²³⁴⁵⁶⁷⁸⁹'[Number(digit)]).join('')}`;
}

function scaleOf({ kind, label, domain: [least, most] }: Axis): Plot.ScaleOptions {
  const shared = {
    label: shorten(label, 40),
    labelAnchor: 'center',
    labelArrow: 'none',
    grid: true,
    inset: 8,
  } as const;
  if (kind === 'number') return { ...shared, domain: [least, most > least ? most : least + 1], nice: true, ticks: 6 };
  if (kind === 'whole') {
    if (most === least) return { ...shared, domain: [least - 1, least + 1], ticks: [least], tickFormat: formatCount };
    return { ...shared, domain: [least, most], ticks: Math.min(7, most - least), tickFormat: formatCount };
  }
  const low = Math.floor(Math.log10(least));
  const high = Math.max(low + 1, Math.ceil(Math.log10(most)));
  const step = Math.ceil((high - low) / MOST_DECADES);
  const ticks = Array.from({ length: Math.floor((high - low) / step) + 1 }, (_, index) =>
    Number(`1e${low + index * step}`),
  );
  const tickFormat = kind === 'time' ? formatTime : high <= 4 && low >= 0 ? formatCount : formatPower;
  return { ...shared, type: 'log', domain: [10 ** low, 10 ** high], ticks, tickFormat };
}

function isHollow({ style }: Series): boolean {
  return Math.floor(style / SHAPES) % 2 === 1;
}

function markerOf(series: Series): Plot.DotOptions {
  const { style } = series;
  const colour = COLOURS[style % SHAPES];
  return { symbol: SYMBOLS[style % SHAPES], stroke: colour, fill: isHollow(series) ? 'white' : colour, r: 3.2 };
}

function lineOf({ style }: Series): Plot.MarkOptions {
  return { stroke: COLOURS[style % SHAPES], strokeWidth: 1.6, strokeDasharray: DASHES[style % SHAPES] };
}

function marksOf({ kind, x }: Figure, series: Series): Plot.Markish[] {
  const { points } = series;
  // Optimal strategies all lie on one line, where opaque markers would hide each other.
  if (kind === 'points')
    return [Plot.dot(points, { ...markerOf(series), r: 5, fillOpacity: isHollow(series) ? 0 : 0.6 })];
  if (kind === 'paired') {
    const diagonal = [...(scaleOf(x).domain as number[])].map((end): Point => [end, end]);
    return [
      Plot.line(diagonal, { stroke: '#555', strokeWidth: 1, strokeDasharray: '4 4' }),
      Plot.dot(points, { ...markerOf(series), r: 2.6, strokeWidth: 0.8, fillOpacity: 0.3 }),
    ];
  }
  const stride = Math.ceil(points.length / MOST_MARKERS[kind]);
  const marked = points.filter((_, index) => (points.length - 1 - index) % stride === 0);
  return [
    Plot.line(points, { ...lineOf(series), curve: kind === 'steps' ? 'step-after' : 'linear' }),
    Plot.dot(marked, markerOf(series)),
  ];
}

/** Drawn as marks, so that it is part of the saved SVG. */
function legendOf({ kind, series }: Figure): { marks: Plot.Markish[]; rows: number } {
  if (kind === 'paired') return { marks: [], rows: 0 };
  const room = WIDTH - MARGIN.left;
  const names = series.map(({ name }) => shorten(name, 60));
  const needed = Math.max(...names.map((name) => name.length)) * CHARACTER_WIDTH + 30;
  const rows = Math.ceil(series.length / Math.max(1, Math.floor(room / needed)));
  const across = Math.ceil(series.length / rows);
  const marks = series.flatMap((own, index) => {
    const dx = (index % across) * needed + 6;
    const dy = MARGIN.bottom + LEGEND_ROW * (Math.floor(index / across) + 0.5);
    const place = { frameAnchor: 'bottom-left', dx, dy } as const;
    return [
      Plot.dot([0], { ...markerOf(own), ...place, x: undefined, y: undefined, r: 4.2 }),
      Plot.text([names[index]], { ...place, dx: dx + 12, lineAnchor: 'middle' }),
    ];
  });
  return { marks, rows };
}

/** A whole picture, with its title and legend, on white so that it reads on any page. */
export function drawFigure(figure: Figure, document: Document): SVGSVGElement {
  const legend = legendOf(figure);
  const marginBottom = MARGIN.bottom + legend.rows * LEGEND_ROW + (legend.rows > 0 ? 8 : 0);
  const height = MARGIN.top + FRAME_HEIGHT + marginBottom;
  const svg = Plot.plot({
    document,
    width: WIDTH,
    height,
    marginLeft: MARGIN.left,
    marginRight: MARGIN.right,
    marginTop: MARGIN.top,
    marginBottom,
    x: { ...scaleOf(figure.x), labelOffset: 38 },
    y: { ...scaleOf(figure.y), labelOffset: MARGIN.left - 8 },
    ariaLabel: figure.title,
    ariaDescription: figure.caption,
    marks: [
      Plot.frame({ stroke: '#999' }),
      Plot.text([figure.title], { frameAnchor: 'top-left', dy: -25, fontSize: 14, fontWeight: 'bold' }),
      ...figure.series.flatMap((series) => marksOf(figure, series)),
      ...legend.marks,
    ],
  }) as SVGSVGElement;
  const background = document.createElementNS('http://www.w3.org/2000/svg', 'rect');
  for (const [name, value] of Object.entries({ width: WIDTH, height, fill: 'white' }))
    background.setAttribute(name, String(value));
  svg.prepend(background);
  // Attributes, unlike style sheets, survive every editor and converter.
  const attributes = { role: 'img', color: '#111', 'font-size': '12', 'font-family': 'Helvetica, Arial, sans-serif' };
  for (const [name, value] of Object.entries(attributes)) svg.setAttribute(name, value);
  for (const mark of svg.querySelectorAll('[aria-label]')) mark.removeAttribute('aria-label');
  return svg;
}
