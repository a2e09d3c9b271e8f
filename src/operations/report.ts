import { realpath } from 'node:fs/promises';
import { basename, extname } from 'node:path';
import { hasFailed } from '../analysis/agreement.js';
import { solverName } from '../analysis/solver-names.js';
import { type Summary, summarise } from '../analysis/summary.js';
import { readRun } from '../experiments/store/read.js';
import { saveText } from '../node/write-file.js';
import { InputError, printable, unknownName } from '../support/input-error.js';
import type { Observer } from './observer.js';

export interface ReportOptions {
  folder: string;
  format?: string;
  /** A file to write; `-` is none. */
  out?: string;
  summary?: boolean;
  fragment?: boolean;
  against?: string;
}

type Writer = (summary: Summary, options: ReportOptions) => Promise<string>;

const WRITERS = new Map<string, Writer>([
  ['html', async (summary) => (await import('../analysis/report/html.js')).htmlReport(summary)],
  ['md', async (summary) => (await import('../analysis/report/markdown.js')).markdownReport(summary)],
  ['csv', async (summary, options) => (await import('../analysis/report/csv.js')).csvReport(summary, options)],
  ['latex', async (summary, options) => (await import('../analysis/report/latex.js')).latexReport(summary, options)],
]);

const EXTENSIONS: Record<string, string> = { '.html': 'html', '.htm': 'html', '.csv': 'csv', '.tex': 'latex' };
const MARKDOWN_EXTENSIONS = ['', '.md', '.markdown', '.txt'];

export async function report(
  options: ReportOptions,
  observer: Observer = {},
): Promise<{ text: string; isSaved: boolean; failedBoards: number }> {
  if (options.out === '') throw new InputError('--out needs the name of a file');
  const format = options.format ?? formatByEnding(options.out ?? '', observer);
  const writer = WRITERS.get(format);
  if (!writer) throw unknownName('format', format, [...WRITERS.keys()]);
  if (options.summary && format !== 'csv') throw new InputError('--summary goes with --format csv');
  if (options.fragment && format !== 'latex') throw new InputError('--fragment goes with --format latex');
  const run = await readRun(options.folder);
  if (options.against !== undefined) run.against = solverName(run.solvers, options.against, '--against');
  const summary = summarise(run);
  const text = await writer(summary, options);
  const { out = '-' } = options;
  if (out !== '-') await save(out, text);
  return { text, isSaved: out !== '-', failedBoards: summary.results.filter(hasFailed).length };
}

function formatByEnding(path: string, { warn }: Observer): string {
  const ending = extname(path).toLowerCase();
  if (!EXTENSIONS[ending] && !MARKDOWN_EXTENSIONS.includes(ending))
    warn?.(`no format ends in ${ending}, so the report is Markdown; --format chooses html, md, csv or latex`);
  return EXTENSIONS[ending] ?? 'md';
}

async function save(path: string, text: string): Promise<void> {
  const real = await realpath(path).catch(() => '');
  if (['manifest.json', 'runs.jsonl'].includes(basename(real)))
    throw new InputError(`${printable(path)} is part of a stored run; choose another --out`);
  saveText(path, `${text}\n`);
}
