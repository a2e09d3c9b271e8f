import { manhattan } from '../heuristics/manhattan.js';
import { MOST_PATTERN_CELLS } from '../heuristics/pattern-database/cell-sets.js';
import { type PatternHeuristic, pdb, pdb78, pdb555 } from '../heuristics/pattern-database/heuristics.js';
import { fitDrawing, formatPartition, snakeDrawing } from '../heuristics/pattern-database/partitions.js';
import { formatSize, type Puzzle } from '../puzzle/puzzle.js';
import type { Heuristic, Setup, StrategySetup } from '../search/contract.js';
import { specName } from '../search/parameters.js';
import type { Services } from '../search/services.js';
import { InputError } from '../support/input-error.js';

/** One way to run `idastar`. The costs are rough; only their ratios matter, and those vary little between machines. */
export interface Rung {
  spec: string;
  setup: StrategySetup;
  setupMs: number;
  msPerExpansion: number;
}

const KERNEL_MS = 100;
const AUTOMATON_MS = 300;
const BUILD_MS_PER_ENTRY = 6e-5;
const LOAD_MS_PER_ENTRY = 2e-6;
/** Larger tables are used when they are cached, but built only when a user names them. */
const MOST_UNASKED_BYTES = 2 ** 30;
const MOST_THREADS = 16;

function rungOf(heuristic: Heuristic, parameters: Setup['parameters'], setupMs: number, msPerExpansion: number): Rung {
  const spec = specName(`idastar:${heuristic.name}`, parameters);
  return { spec, setup: { heuristic, parameters }, setupMs, msPerExpansion };
}

/** None where the tables do not fit, or are too large to build unasked. */
function tableRung(puzzle: Puzzle, services: Services, heuristic: PatternHeuristic, parameters = {}): Rung[] {
  try {
    let setupMs = KERNEL_MS + AUTOMATON_MS;
    let toBuild = 0;
    for (const { name, entries } of heuristic.plan(puzzle, { parameters, services }).tables) {
      const isCached = services.tables?.has(name) ?? false;
      setupMs += entries * (isCached ? LOAD_MS_PER_ENTRY : BUILD_MS_PER_ENTRY);
      if (!isCached) toBuild += entries;
    }
    if (toBuild > MOST_UNASKED_BYTES) return [];
    return [rungOf(heuristic, { ...parameters, prune: 'automaton' }, setupMs, 8e-5)];
  } catch (error) {
    if (error instanceof InputError) return [];
    throw error;
  }
}

/** The rungs that build tables, weakest first. */
function tableRungs(puzzle: Puzzle, services: Services): Rung[] {
  const cells = puzzle.goal.length;
  if (cells > MOST_PATTERN_CELLS) return [];
  const rung = (heuristic: PatternHeuristic, parameters = {}): Rung[] =>
    tableRung(puzzle, services, heuristic, parameters);
  if (formatSize(puzzle) === '4x4') {
    const usual = rung(pdb);
    return [...(usual.length > 0 ? usual : rung(pdb555)), ...rung(pdb78)];
  }
  if (cells <= 20) return rung(pdb);
  // With several boards, other jobs may be using the other cores.
  const threads = services.boardCount === 1 && services.startHelper ? Math.min(services.cores ?? 1, MOST_THREADS) : 1;
  const snake = (most: number): Rung[] =>
    rung(pdb, { partition: formatPartition(fitDrawing(snakeDrawing(puzzle, most), puzzle), puzzle) });
  const middle = formatSize(puzzle) === '5x5' ? snake(5) : [];
  return [...(middle.length > 0 ? middle : snake(4)), ...rung(pdb, threads > 1 ? { threads: String(threads) } : {})];
}

/** Lazily, as sizing the tables is itself some work. A rung that costs about as much as a stronger one is skipped. */
export function* rungsFor(puzzle: Puzzle, services: Services): Generator<Rung, undefined> {
  yield rungOf(manhattan, { kernel: 'js' }, 0, 4e-5);
  yield rungOf(manhattan, {}, KERNEL_MS, 6e-6);
  if (puzzle.goal.length <= 9) return;
  const rungs = tableRungs(puzzle, services);
  if (rungs.length === 0) yield rungOf(manhattan, { prune: 'automaton' }, KERNEL_MS + AUTOMATON_MS, 7e-6);
  yield* rungs.filter((rung, index) => rungs.slice(index + 1).every((stronger) => stronger.setupMs > 2 * rung.setupMs));
}
