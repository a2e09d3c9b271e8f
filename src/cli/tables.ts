import { lstatSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import type { Command } from 'commander';
import { parseSpec } from '../catalog/spec.js';
import { puzzleFor } from '../formats/read/boards/goal.js';
import { isWorthCaching } from '../heuristics/pattern-database/database.js';
import type { PatternHeuristic } from '../heuristics/pattern-database/heuristics.js';
import { DRAWINGS } from '../heuristics/pattern-database/partitions.js';
import { CACHE_FILE, cacheFolder, TABLE_VERSION, tablePath } from '../node/cache-folder.js';
import { lockHolder } from '../node/lock.js';
import { defaultMemoryLimit } from '../node/machine.js';
import { nodeServices } from '../node/services.js';
import { readTable } from '../node/table-file.js';
import { parseSize, type Size } from '../puzzle/puzzle.js';
import type { Notice } from '../search/services.js';
import { InputError, messageOf, printable } from '../support/input-error.js';
import { formatBytes, formatDuration, plural } from '../support/numbers.js';
import { limitParser } from './limit-options.js';
import { ProgressDisplay } from './progress.js';
import { renderTable } from './table.js';
import { clearStatus, EXIT, note, print } from './terminal.js';

interface CacheFile {
  name: string;
  path: string;
  kind: 'table' | 'leftover';
  version: number;
  bytes: number;
}

interface BuildOptions {
  size?: string;
  goal?: string;
  memoryLimit?: number;
  json?: boolean;
}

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

function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ENOENT') return [];
    throw new InputError(
      printable(`the table cache cannot be read (${messageOf(error)}); set TILEBENCH_CACHE to another folder`),
    );
  }
}

function cacheFiles(): CacheFile[] {
  const folder = cacheFolder();
  return namesIn(folder)
    .sort()
    .flatMap((file) => {
      const match = CACHE_FILE.exec(file);
      const path = join(folder, file);
      const found = match && lstatSync(path, { throwIfNoEntry: false });
      if (!match || !found?.isFile()) return [];
      return {
        name: match[2],
        path,
        kind: match[3] ? 'leftover' : 'table',
        version: Number(match[1]),
        bytes: found.size,
      } as const;
    });
}

const totalOf = (files: readonly CacheFile[]): string => formatBytes(files.reduce((sum, { bytes }) => sum + bytes, 0));

function sizeFor(heuristic: string, options: BuildOptions): Size | undefined {
  if (options.size !== undefined) return parseSize(options.size);
  if (options.goal !== undefined && /\d/.test(options.goal)) return undefined;
  const side = DRAWINGS[heuristic as keyof typeof DRAWINGS]?.length ?? 4;
  return { rows: side, columns: side };
}

async function build(words: string[], options: BuildOptions): Promise<void> {
  const limit = options.memoryLimit ?? defaultMemoryLimit();
  const progress = new ProgressDisplay(1);
  const services = nodeServices({
    memoryBytes: limit * 2 ** 20,
    notify: (notice: Notice) => progress.notice(notice, ''),
  });
  const builds = (words.length > 0 ? words : ['pdb']).map((word) => {
    const { heuristic, parameters } = parseSpec(`astar:${word}`);
    if (!heuristic.buildsTables)
      throw new InputError(`${heuristic.name} has no cached tables; only the pattern databases do`);
    const puzzle = puzzleFor(sizeFor(heuristic.name, options), { goal: options.goal });
    const setup = { parameters, services };
    return { heuristic, puzzle, setup, plan: (heuristic as PatternHeuristic).plan(puzzle, setup) };
  });
  for (const { heuristic, puzzle, setup, plan } of builds) {
    const start = performance.now();
    await heuristic.prepare(puzzle, setup);
    const timeMs = performance.now() - start;
    clearStatus();
    const paths = plan.tables.filter(isWorthCaching).map(({ name }) => tablePath(name));
    const files = cacheFiles().filter(({ path }) => paths.includes(path));
    if (files.length < paths.length)
      throw new InputError(`the tables could not be kept in ${cacheFolder()}; set TILEBENCH_CACHE to another folder`);
    if (options.json) print(JSON.stringify({ heuristic: heuristic.name, timeMs, tables: files }));
    else if (files.length === 0) print(`${heuristic.name}: its tables are so small that they are built at each use`);
    else
      print(
        printable(
          `${heuristic.name}: ${plural(files.length, 'table')}, ${totalOf(files)}, ready in ${formatDuration(timeMs)}, in ${cacheFolder()}`,
        ),
      );
  }
}

function list({ json }: { json?: boolean }): void {
  const tables = cacheFiles().filter(({ kind }) => kind === 'table');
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
  const tables = cacheFiles()
    .filter(({ kind, version }) => kind === 'table' && version === TABLE_VERSION)
    .map((table) => {
      try {
        return { ...table, fault: readTable(table.path, table.name) ?? null };
      } catch (error) {
        return { ...table, fault: messageOf(error) };
      }
    });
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
  const removed = cacheFiles().filter(({ path, name }) => {
    const holder = lockHolder(path.replace(/\.table[^/\\]*$/, '.table.lock'));
    if (holder === undefined) rmSync(path, { force: true });
    else if (path.endsWith('.lock')) note(`Leaving table ${name}, which ${holder} is building`);
    return holder === undefined;
  });
  if (json) print(JSON.stringify({ folder: cacheFolder(), removed }));
  else print(printable(`Removed ${plural(removed.length, 'file')}, ${totalOf(removed)}, from ${cacheFolder()}`));
}
