import type { Command } from 'commander';
import { cacheFolder, TABLE_VERSION } from '../node/cache-folder.js';
import {
  type BuildOptions,
  type Built,
  buildTables,
  type CacheFile,
  cleanTables,
  listTables,
  verifyTables,
} from '../operations/tables.js';
import { printable } from '../support/input-error.js';
import { formatBytes, formatDuration, plural } from '../support/numbers.js';
import { limitParser } from './limit-options.js';
import { observed } from './observed.js';
import { renderTable } from './printing/table.js';
import { clearStatus, EXIT, note, print } from './terminal.js';

export function define(command: Command): void {
  command.addHelpText('after', "\nTables are kept in $TILEBENCH_CACHE, or else in the user's cache folder.");
  const subcommand = (name: string, summary: string): Command =>
    command.command(name).description(summary).option('--json', 'print JSON');
  subcommand('build', 'Build the tables of pattern databases now, and not at first use')
    .argument('[heuristic...]', 'such as pdb-7-8 or pdb:partition=1.2.3/4.5.6.7.8 (default: pdb)')
    .option('--size <RxC>', "default: the heuristic's own or the goal's, else 4x4")
    .option('--goal <goal>', 'only where its blank lies matters; all four corners share their tables')
    .option('--memory-limit <MiB>', "or none (default: half of the machine's)", limitParser('--memory-limit'))
    .action(build);
  subcommand('list', 'Show the cached tables').action(list);
  subcommand('verify', "Check every cached table's checksum").action(verify);
  subcommand('clean', 'Remove the cached tables, and no other file').action(clean);
}

const totalOf = (files: readonly CacheFile[]): string => formatBytes(files.reduce((sum, { bytes }) => sum + bytes, 0));

function describeBuild({ heuristic, timeMs, tables }: Built): string {
  if (tables.length === 0) return `${heuristic}: its tables are so small that they are built at each use`;
  return `${heuristic}: ${plural(tables.length, 'table')}, ${totalOf(tables)}, ready in ${formatDuration(timeMs)}, in ${cacheFolder()}`;
}

function build(heuristics: string[], options: BuildOptions & { json?: boolean }): Promise<void> {
  return observed(async (observer) => {
    for await (const built of buildTables({ ...options, heuristics }, observer)) {
      clearStatus();
      print(options.json ? JSON.stringify(built) : printable(describeBuild(built)));
    }
  });
}

function list({ json }: { json?: boolean }): void {
  const tables = listTables();
  if (json) {
    print(JSON.stringify({ folder: cacheFolder(), tables }));
    return;
  }
  const rows = tables.map(({ name, version, bytes }) => {
    const [size, cells] = name.split('-');
    return [
      name,
      size,
      String(cells.split('.').length),
      formatBytes(bytes),
      version === TABLE_VERSION ? 'current' : `${version}, unused`,
    ];
  });
  const columns = ['Table', 'Board', 'Tiles', 'Size', 'Version'].map(
    (title, index) => ({ title, align: index % 4 ? 'right' : 'left' }) as const,
  );
  if (rows.length > 0) print(renderTable(columns, rows));
  print(printable(`${plural(tables.length, 'table')}, ${totalOf(tables)}, in ${cacheFolder()}`));
}

function verify({ json }: { json?: boolean }): void {
  const tables = verifyTables();
  const damaged = tables.filter(({ fault }) => fault !== null).length;
  if (damaged > 0) process.exitCode = EXIT.failed;
  if (json) {
    print(JSON.stringify({ ok: damaged === 0, tables }));
    return;
  }
  for (const { name, fault } of tables) print(printable(`${name}: ${fault === null ? 'sound' : `damaged, ${fault}`}`));
  print(
    `${plural(tables.length, 'table')} checked, ${damaged} damaged${damaged > 0 ? '; each is built again at its next use' : ''}`,
  );
}

function clean({ json }: { json?: boolean }): void {
  const removed = cleanTables({ note });
  if (json) print(JSON.stringify({ folder: cacheFolder(), removed }));
  else print(printable(`Removed ${plural(removed.length, 'file')}, ${totalOf(removed)}, from ${cacheFolder()}`));
}
