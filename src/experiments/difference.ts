import { flagOf } from '../boards/board-request.js';
import { type Board, formatGoal, formatTiles } from '../puzzle/board.js';
import { costModelOf } from '../puzzle/costs.js';
import { COMMAND_KEYS } from '../running/commands/command-schema.js';
import { printable, quote } from '../support/input-error.js';
import { plural } from '../support/numbers.js';
import { formatShard } from './shard.js';
import type { Manifest, StoredSolver } from './store/manifest.js';

/**
 * Each way in which two runs are not of one experiment, as "A, not B" with `found` first. The machine, the jobs, a
 * default memory limit, the order of the solvers and the places of their files are no part of an experiment.
 */
export function experimentDifferences(found: Manifest, wanted: Manifest): string[] {
  const memory = ({ memoryFollowsMachine, limits }: Manifest): string | number =>
    memoryFollowsMachine ? 'the default' : (limits.memoryLimit ?? 'none');
  return [
    ...contrast('--cost is', costModelOf(found.boards) ?? 'unit', costModelOf(wanted.boards) ?? 'unit'),
    ...boardDifferences(found, wanted),
    ...solverDifferences(found.solvers, wanted.solvers),
    ...contrast('--engine is', found.engine ?? 'fastest', wanted.engine ?? 'fastest'),
    ...contrast('--time-limit is', found.limits.timeLimit ?? 'none', wanted.limits.timeLimit ?? 'none'),
    ...contrast('--node-limit is', found.limits.nodeLimit ?? 'none', wanted.limits.nodeLimit ?? 'none'),
    ...contrast('--memory-limit is', memory(found), memory(wanted)),
  ];
}

export function shardDifferences(found: Manifest, wanted: Manifest): string[] {
  const part = ({ shard }: Manifest): string => (shard ? `shard ${formatShard(shard)}` : 'the whole experiment');
  return contrast('it is', part(found), part(wanted));
}

function contrast(subject: string, found: unknown, wanted: unknown): string[] {
  return found === wanted ? [] : [printable(`${subject} ${found}, not ${wanted}`)];
}

function boardDifferences(found: Manifest, wanted: Manifest): string[] {
  const text = ({ id, tiles, puzzle, optimal, leastCost, blank }: Board): string =>
    `id ${JSON.stringify(id)}, ${formatTiles(tiles, puzzle.columns)}, goal ${formatGoal(puzzle)}` +
    `${optimal === undefined ? '' : `, optimal ${optimal}`}${blank ? `, blank ${blank}` : ''}` +
    (leastCost === undefined ? '' : `, least cost ${leastCost}`);
  const sameCount = found.boards.length === wanted.boards.length;
  const place = sameCount ? found.boards.findIndex((board, index) => text(board) !== text(wanted.boards[index])) : 0;
  if (place < 0) return [];
  const options = Object.keys({ ...found.boardOptions, ...wanted.boardOptions }) as (keyof Manifest['boardOptions'])[];
  const causes = options.flatMap((name) =>
    contrast(`${flagOf(name)} is`, found.boardOptions[name] ?? 'unset', wanted.boardOptions[name] ?? 'unset'),
  );
  const [effect] = sameCount
    ? contrast(`board ${place + 1} is`, `(${text(found.boards[place])})`, `(${text(wanted.boards[place])})`)
    : contrast('it has', plural(found.boards.length, 'board'), wanted.boards.length);
  return [`the boards differ: ${[...causes, effect].join('; ')}`];
}

function solverDifferences(found: readonly StoredSolver[], wanted: readonly StoredSolver[]): string[] {
  const names = (solvers: readonly StoredSolver[]): string =>
    solvers
      .map(({ name }) => name)
      .sort()
      .join(',');
  const renamed = contrast('the strategies are', names(found), names(wanted));
  if (renamed.length > 0) return renamed;
  return found.flatMap((solver) => {
    const other = wanted.find(({ name }) => name === solver.name) as StoredSolver;
    const of = `of ${quote(solver.name)} is`;
    return [
      ...(['optimal', 'lengthFactor', 'deterministic'] as const).flatMap((key) =>
        contrast(`"${key}" ${of}`, solver[key], other[key]),
      ),
      ...COMMAND_KEYS.filter((key) => !['name', 'cwd', 'promise'].includes(key)).flatMap((key) =>
        contrast(`"${key}" ${of}`, solver.command?.[key] || 'unset', other.command?.[key] || 'unset'),
      ),
    ];
  });
}
