import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Papa from 'papaparse';
import { describe, expect, test } from 'vitest';
import { csvReport } from '../../../src/analysis/report/csv.js';
import { latexReport } from '../../../src/analysis/report/latex.js';
import { markdownReport } from '../../../src/analysis/report/markdown.js';
import { summarise } from '../../../src/analysis/summary.js';
import { scratchFolder } from '../../support/command.js';
import { findProgram } from '../programs.js';
import { boardsOf, HOSTILE_NAMES, hostileRun, runOf } from '../runs.js';

const summary = summarise(await hostileRun());
const parseCsv = (text) => Papa.parse(text, { header: true }).data;

test('CSV has a row for each record, and no formula', () => {
  const rows = parseCsv(csvReport(summary));
  expect(rows).toHaveLength(36);
  expect(rows[0]).toMatchObject({ id: HOSTILE_NAMES[0], status: 'error', verdict: 'crash', length: '' });
  expect(rows[4]).toMatchObject({ id: `'${HOSTILE_NAMES[1]}`, strategy: `'${HOSTILE_NAMES[1]}`, limit: 'time' });
  expect(rows.flatMap(Object.values).filter((cell) => cell.startsWith('='))).toEqual([]);
});

test('the CSV summary has plain numbers', () => {
  const [first] = parseCsv(csvReport(summary, { summary: true }));
  expect(first).toMatchObject({ boards: '12', solved: '11', commonBoards: '10', timeMs: '6.5' });
});

test('the CSV adds engines and node ratios after the released columns', async () => {
  const solver = (engine, timeMs, generated) => ({ answer: () => ({ engine, timeMs, generated }) });
  const own = summarise(runOf(await boardsOf(6), { a: solver('wasm', 1, 40), b: solver(undefined, 2, 10) }));
  expect(csvReport(own)).toMatch(/^id,.*,verdict,optimal,engine,costModel,cost,leastCost\n.*,wasm,,,\n.*,,,,\n/);
  const text = csvReport(own, { summary: true });
  expect(text).toContain(',ratioHigh,engine,nodeRatio,nodeRatioLow,nodeRatioHigh,');
  const [a, b] = parseCsv(text);
  expect(a).toMatchObject({ engine: 'wasm', nodeRatio: '1', nodeRatioLow: '' });
  expect(b.engine).toBe('');
  for (const column of ['nodeRatio', 'nodeRatioLow', 'nodeRatioHigh']) expect(Number(b[column])).toBeCloseTo(0.25);
});

test('Markdown leaves no markup of a name unescaped', () => {
  const lines = markdownReport(summary).split('\n');
  const bare = lines.map((line) => line.replace(/\\./g, '').replace(/^#+ |\*\*/g, ''));
  expect(bare.join('\n')).not.toMatch(/[<>[\]`*_$#&~]|:\/\//);
  const start = lines.indexOf('## Summary') + 2;
  expect(new Set(bare.slice(start, start + 5).map((line) => line.split('|').length)).size).toBe(1);
  expect(lines[start + 3].replace(/\\(.)/g, '$1')).toContain(HOSTILE_NAMES[1]);
});

test('LaTeX escapes what TeX would obey', () => {
  expect(latexReport(summary)).toContain(
    String.raw`=1+2 50\% a\_b \& \#1 \$x\$ \{y\} $\sim$\textasciicircum{}\textbackslash{}input\{z\}`,
  );
});

test('LaTeX numbers the parts of a table that is too wide', async () => {
  const run = runOf(await boardsOf(1), Object.fromEntries([...'abcdef'].map((name) => [name, {}])));
  expect(latexReport(summarise(run)).match(/3x3 \(\d of 2\)/g)).toEqual(['3x3 (1 of 2)', '3x3 (2 of 2)']);
});

const pdflatex = findProgram('pdflatex');

describe.skipIf(!pdflatex)('pdflatex', () => {
  function compile(text) {
    const cwd = scratchFolder();
    writeFileSync(join(cwd, 'report.tex'), text);
    const { stdout } = spawnSync(pdflatex, ['-interaction=nonstopmode', '-halt-on-error', 'report.tex'], { cwd });
    return String(stdout);
  }

  test('compiles the document with hostile names', () => {
    expect(compile(latexReport(summary))).toContain('Output written');
  });

  test('compiles a fragment with forty long names inside a paper', async () => {
    const names = Array.from({ length: 40 }, (_, index) => [`*${'long'.repeat(300)}${index}`, {}]);
    const fragment = latexReport(summarise(runOf(await boardsOf(3), Object.fromEntries(names))), { fragment: true });
    const paper = `\\documentclass{article}\\usepackage{booktabs,graphicx}\\begin{document}\n${fragment}\n\\end{document}`;
    expect(compile(paper)).toContain('Output written');
  });
});
