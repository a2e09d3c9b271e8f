import * as Plot from '@observablehq/plot';
import type { Figure, Series } from '../figure.js';
import { fitNames, textWidth } from '../names.js';
import { boxMarks, markerOf, seriesMarks } from './marks.js';
import { scaleOf } from './scales.js';

export const FULL_WIDTH = 560;
const NARROW_WIDTH = 500;
const FRAME_HEIGHT = 290;
const BOX_ROW = 42;
const MARGIN = { left: 74, right: 24, top: 38, bottom: 48 };
const EDGE = 6;
const LEGEND_ROW = 19;
/** For the marker before a name, and the gap after it. */
const LEGEND_PADDING = 30;
const TICK_ROOM = { x: 56, y: 40 };

interface Legend {
  marks: Plot.Markish[];
  height: number;
}

/** Drawn as marks, so that it is part of the saved SVG. It starts at the frame, or further left if its names need that. */
function legendOf(series: readonly Series[], width: number): Legend {
  const names = fitNames(
    series.map(({ name }) => name),
    width - EDGE - LEGEND_PADDING,
  );
  const needed = Math.max(...names.map(textWidth)) + LEGEND_PADDING;
  const rows = Math.ceil(series.length / Math.max(1, Math.floor((width - EDGE) / needed)));
  const across = Math.ceil(series.length / rows);
  const start = Math.min(0, width - MARGIN.left - across * needed);
  const marks = series.flatMap((own, index) => {
    const dx = start + (index % across) * needed + 6;
    const dy = MARGIN.bottom + LEGEND_ROW * (Math.floor(index / across) + 0.5);
    const place = { frameAnchor: 'bottom-left', dx, dy } as const;
    return [
      Plot.dot([0], { ...markerOf(own), ...place, x: undefined, y: undefined, r: 4.2 }),
      Plot.text([names[index]], { ...place, dx: dx + 12, lineAnchor: 'middle' }),
    ];
  });
  return { marks, height: rows * LEGEND_ROW + 8 };
}

/** All that depends on the kind of figure. */
function layoutOf({ kind, series, ...axes }: Figure, width: number) {
  const marginLeft = kind === 'boxes' ? MARGIN.right : MARGIN.left;
  const frameWidth = width - marginLeft - MARGIN.right;
  const [across, up] = fitNames([axes.x.label, axes.y.label], Math.min(frameWidth + 2 * MARGIN.right, FRAME_HEIGHT));
  const x = { ...scaleOf({ ...axes.x, label: across }, Math.floor(frameWidth / TICK_ROOM.x)), labelOffset: 38 };
  if (kind === 'boxes') {
    const names = fitNames(
      series.map(({ name }) => name),
      frameWidth - 2 * EDGE,
    );
    const marks = series.flatMap((own, row) => boxMarks({ ...own, name: names[row] }, row));
    const y = { domain: [series.length, 0], axis: null };
    return { x, y, marks, marginLeft, marginBottom: MARGIN.bottom, frameHeight: BOX_ROW * series.length };
  }
  const y = {
    ...scaleOf({ ...axes.y, label: up }, Math.floor(FRAME_HEIGHT / TICK_ROOM.y)),
    labelOffset: marginLeft - EDGE,
  };
  const legend = kind === 'paired' ? { marks: [], height: 0 } : legendOf(series, width);
  const marks = [...series.flatMap((own) => seriesMarks(kind, own, x.domain as number[])), ...legend.marks];
  return { x, y, marks, marginLeft, marginBottom: MARGIN.bottom + legend.height, frameHeight: FRAME_HEIGHT };
}

/** A whole picture, with its title and legend, on white so that it reads on any page. Its type is one size at any width. */
export function drawFigure(figure: Figure, document: Document, width = FULL_WIDTH): SVGSVGElement {
  const { marks, frameHeight, ...layout } = layoutOf(figure, width);
  const height = MARGIN.top + frameHeight + layout.marginBottom;
  // A narrow plot's title has room for a second line. `lineWidth` is in ems, of type that is not bold.
  const title =
    width < NARROW_WIDTH ? { dx: EDGE - layout.marginLeft, dy: -20, lineWidth: width / 16 } : { dy: -18, fontSize: 14 };
  const svg = Plot.plot({
    ...layout,
    document,
    width,
    height,
    marginRight: MARGIN.right,
    marginTop: MARGIN.top,
    marks: [
      Plot.frame({ stroke: '#999' }),
      Plot.text([figure.title], { ...title, frameAnchor: 'top-left', lineAnchor: 'middle', fontWeight: 'bold' }),
      ...marks,
    ],
  }) as SVGSVGElement;
  const child = (name: string, textContent = ''): Element =>
    Object.assign(document.createElementNS('http://www.w3.org/2000/svg', name), { textContent });
  const background = child('rect');
  for (const [name, value] of Object.entries({ width, height, fill: 'white' }))
    background.setAttribute(name, String(value));
  svg.prepend(child('title', figure.title), child('desc', figure.caption), background);
  // Attributes, unlike style sheets, survive every editor and converter.
  const attributes = { role: 'img', color: '#111', 'font-size': '12', 'font-family': 'Helvetica, Arial, sans-serif' };
  for (const [name, value] of Object.entries(attributes)) svg.setAttribute(name, value);
  for (const mark of svg.querySelectorAll('[aria-label]')) mark.removeAttribute('aria-label');
  return svg;
}
