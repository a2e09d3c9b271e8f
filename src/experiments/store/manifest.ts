import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { faultIn, readJson } from '../../node/json-input.js';
import type { Machine } from '../../node/machine.js';
import type { BoardRequest } from '../../node/select-boards.js';
import { type Board, checkTiles, formatGoal, formatTiles } from '../../puzzle/board.js';
import { costModelOf, withCosts } from '../../puzzle/costs.js';
import { checkSize, type Puzzle } from '../../puzzle/puzzle.js';
import type { CommandSolver, Promises } from '../../running/planned-solver.js';
import type { EngineChoice } from '../../search/services.js';
import type { RunLimits } from '../../solving/run-limits.js';
import { InputError, printable, quote } from '../../support/input-error.js';
import type { Shard } from '../shard.js';
import { manifestSchema, type StoredManifest } from './format.js';
import { FORMAT_VERSIONS, formatVersionOf } from './format-version.js';

export const MANIFEST_FILE = 'manifest.json';

/** Where and when records were made. It may differ between the parts of one experiment. */
export interface Environment {
  jobs: number;
  /** The strategies shared the thread of a program that called the library. */
  oneThread?: true;
  /** An ISO 8601 time. */
  startedAt: string;
  machine: Machine;
  versions: { tilebench: string; node: string };
}

export interface StoredSolver extends Promises {
  command?: CommandSolver;
}

/** docs/experiments.md describes each field. Paths are relative to the working directory. */
export interface Manifest extends Environment {
  description: string;
  otherEnvironments: Environment[];
  boardOptions: BoardRequest;
  limits: RunLimits;
  raisedLimits?: Partial<RunLimits>;
  memoryFollowsMachine: boolean;
  shard: Shard | null;
  /** Absent for the fastest. */
  engine?: EngineChoice;
  plugins: string[];
  solvers: StoredSolver[];
  addedLater?: string[];
  against?: string;
  /** Those of the whole experiment, even in a shard. */
  boards: readonly Board[];
}

export function holdsRun(folder: string): boolean {
  return existsSync(join(folder, MANIFEST_FILE));
}

/** The text in pieces, with one board a line, so that it is short and reads well in a diff. */
export function* manifestText({ boards, ...rest }: Manifest): Generator<string> {
  const goals = [...new Set(boards.map(({ puzzle }) => formatGoal(puzzle)))];
  const goalIndex = new Map(goals.map((goal, index) => [goal, index]));
  const formatVersion = formatVersionOf({ ...rest, boards });
  const head = JSON.stringify({ formatVersion, ...rest, costModel: costModelOf(boards), goals }, null, 2);
  yield `${head.slice(0, -'\n}'.length)},\n  "boards": [`;
  for (const [place, { id, tiles, puzzle, optimal, leastCost, depth, blank }] of boards.entries()) {
    const goal = goalIndex.get(formatGoal(puzzle));
    const entry = { id, board: formatTiles(tiles, puzzle.columns), goal, optimal, leastCost, depth, blank };
    yield `${place === 0 ? '' : ','}\n    ${JSON.stringify(entry)}`;
  }
  yield '\n  ]\n}\n';
}

export async function readManifest(folder: string): Promise<Manifest> {
  if (!holdsRun(folder)) {
    const reason = existsSync(folder) ? `it holds no ${MANIFEST_FILE}` : 'there is no such folder';
    throw new InputError(`${printable(folder)} is not a stored run: ${reason}`);
  }
  const path = join(folder, MANIFEST_FILE);
  const json = await readJson(path);
  const version = (json as { formatVersion?: unknown } | null)?.formatVersion;
  const newest = Math.max(...FORMAT_VERSIONS);
  if (typeof version === 'number' && version > newest) {
    throw new InputError(
      `${printable(folder)} has formatVersion ${version}, which is newer than the ${newest} that this release reads. Upgrade tilebench.`,
    );
  }
  try {
    const fault = faultIn(manifestSchema, json);
    if (fault) throw new InputError(fault);
    return decode(json as StoredManifest);
  } catch (error) {
    throw error instanceof InputError ? new InputError(`${printable(path)} is damaged: ${error.message}`) : error;
  }
}

function decode({ formatVersion: _, costModel, goals, boards, ...rest }: StoredManifest): Manifest {
  if (rest.shard && rest.shard.index > rest.shard.count) throw new InputError('the shard is beyond its count');
  refuseRepeats('solver', rest.solvers, ({ name }) => name);
  refuseRepeats('board', boards, ({ id }) => id);
  const puzzles = goals.map((goal) => withCosts(parseStoredTiles(goal), costModel));
  // The first release stored a depth only as the option that drew all the boards.
  const drawnAt = typeof rest.boardOptions.depth === 'number' ? rest.boardOptions.depth : undefined;
  return {
    ...rest,
    boards: boards.map(({ id, board, goal, optimal, leastCost, depth = drawnAt, blank }) => {
      const puzzle = puzzles.at(goal);
      const { rows, columns, goal: tiles } = parseStoredTiles(board);
      if (puzzle?.rows !== rows || puzzle.columns !== columns)
        throw new InputError(`board ${quote(id)} has no goal of its size`);
      return {
        id,
        tiles,
        puzzle,
        ...(optimal !== undefined && { optimal }),
        ...(leastCost !== undefined && { leastCost }),
        ...(depth !== undefined && { depth }),
        ...(blank && { blank }),
      };
    }),
  };
}

function refuseRepeats<Item>(kind: string, items: readonly Item[], nameOf: (item: Item) => string): void {
  const seen = new Set<string>();
  for (const name of items.map(nameOf)) {
    if (seen.has(name)) throw new InputError(`the ${kind} ${quote(name)} appears twice`);
    seen.add(name);
  }
}

/** Only the form that is written: what the lenient readers of boards accept may change between releases. */
function parseStoredTiles(text: string): Puzzle {
  const numbers = text.split(/[ /]/).map(Number);
  const rows = text.split('/').length;
  const columns = numbers.length / rows;
  if (!Number.isInteger(columns) || formatTiles(numbers, columns) !== text)
    throw new InputError(`${quote(text)} is not a board`);
  return { ...checkSize({ rows, columns }), goal: checkTiles(numbers) };
}
