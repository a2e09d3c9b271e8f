// Writes one plot of a stored run's HTML report as an SVG file. Run `npm run build` first.
import { writeFileSync } from 'node:fs';
import { parseHTML } from 'linkedom';
import { figuresOf } from '../dist/analysis/report/figures.js';
import { drawFigure } from '../dist/analysis/report/page/draw.js';
import { summarise } from '../dist/analysis/summary.js';
import { readRun } from '../dist/experiments/store/read.js';

async function plot([folder, out, wanted = 'time-by-depth']) {
  if (!out) throw new Error('usage: node scripts/plot.js RUN_FOLDER OUT.svg [PLOT]');
  const figures = figuresOf(summarise(await readRun(folder)));
  const figure = figures.find(({ id }) => id === wanted) ?? figures.find(({ id }) => id.startsWith(wanted));
  if (!figure) throw new Error(`no plot "${wanted}"; this run has: ${figures.map(({ id }) => id).join(', ')}`);
  const svg = drawFigure(figure, parseHTML('<!doctype html><html><body></body></html>').document);
  svg.setAttribute('xmlns', 'http://www.w3.org/2000/svg');
  // linkedom does not escape attributes for XML, and this one holds solvers' names.
  svg.removeAttribute('aria-description');
  writeFileSync(out, `${svg.outerHTML}\n`);
}

await plot(process.argv.slice(2)).catch((error) => {
  console.error(error.message);
  process.exitCode = 2;
});
