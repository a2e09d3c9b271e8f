// Every faulty pairing of a heuristic and a search, under four ways of breaking ties and all 24 orders of the moves.
import { seededRandom } from '../../dist/boards/random.js';
import { reversePath } from '../../dist/puzzle/moves.js';
import { candidates, puzzleWith } from './boards.js';
import { Searches } from './fast-searches.js';

const OVERESTIMATING = ['pairs', 'blank', 'pairsAndBlank'];
/**
 * Only a search that keeps its first path can go wrong with these. Two are consistent. The last exceeds a consistent
 * one by at most 1, and two paths to one board differ by an even number of moves.
 */
const HARMLESS = ['manhattan', 'misplaced', 'misplacedAndBlank'];
const FAMILIES = [
  ...['IDA*', 'reopens', 'never reopens'].flatMap((search) =>
    OVERESTIMATING.map((heuristic) => ({ search, heuristic })),
  ),
  ...[...HARMLESS, ...OVERESTIMATING].map((heuristic) => ({ search: 'keeps its first path', heuristic })),
];
const TIES = [false, true].flatMap((deepest) => [false, true].map((newest) => ({ deepest, newest })));
const ordersOf = (moves) =>
  moves.length === 0
    ? [[]]
    : moves.flatMap((move) => ordersOf(moves.filter((other) => other !== move)).map((rest) => [move, ...rest]));
const ORDERS = ordersOf([0, 1, 2, 3]);

const CANDIDATES = { plain: 4000, overestimated: 500 };
/** Nodes for each family. */
const MOST_WORK = 30_000_000;
/** More boards for each variant give the cover more to choose from. */
const CHOICES = 6;

function variantsOf(family) {
  const ties = family.search === 'IDA*' ? [{}] : TIES;
  return ties.flatMap(({ deepest, newest }) => ORDERS.map((order) => ({ ...family, deepest, newest, order })));
}

/** Few of the boards, that expose every variant that any of them does. */
function cover(boards) {
  const caught = new Set();
  const gain = ({ exposed }) => exposed.filter((variant) => !caught.has(variant)).length;
  const chosen = [];
  while (boards.some(gain)) {
    const best = boards.reduce((first, second) => (gain(second) > gain(first) ? second : first));
    for (const variant of best.exposed) caught.add(variant);
    chosen.push(best);
  }
  return chosen;
}

/** Most boards expose nothing, so each is probed with one variant in each round, and with all only after a hit. */
function hunt(pool, variants, searches, exposes) {
  const hits = new Map();
  const choices = new Map(variants.map((variant) => [variant, 0]));
  const lastWork = searches.work + MOST_WORK;
  let wanted = variants;
  for (let round = 0; round < variants.length; round++) {
    for (const [place, board] of pool.entries()) {
      if (wanted.length === 0 || searches.work > lastWork) return [...hits.values()];
      if (hits.has(board) || !exposes(board, wanted[(place + round) % wanted.length])) continue;
      const exposed = variants.filter((variant) => exposes(board, variant));
      hits.set(board, { ...board, exposed });
      for (const variant of exposed) choices.set(variant, choices.get(variant) + 1);
      wanted = variants.filter((variant) => choices.get(variant) < CHOICES);
    }
  }
  return [...hits.values()];
}

export function combinedFaultPaths(size, blankHome) {
  const { puzzle, home } = puzzleWith(size, blankHome);
  const searches = new Searches(puzzle, home);
  const exposes = ({ tiles, moves }, variant) => searches.length(tiles, variant) > moves.length;
  const poolOf = (heuristic, count) => candidates(puzzle, home, heuristic, seededRandom('traps'), count);
  const plain = poolOf('manhattan', CANDIDATES.plain);
  const misleading = Object.fromEntries(OVERESTIMATING.map((name) => [name, poolOf(name, CANDIDATES.overestimated)]));
  const families = FAMILIES.map(variantsOf);

  const found = [];
  for (const variants of families) {
    const [{ search, heuristic }] = variants;
    const needsOverestimate = search === 'IDA*' || search === 'reopens';
    const pool = [...(misleading[heuristic] ?? []), ...(needsOverestimate ? [] : plain)];
    const missed = variants.filter((variant) => !found.some((board) => exposes(board, variant)));
    found.push(...cover(hunt(pool, missed, searches, exposes)));
  }
  const chosen = cover(
    found.map((board) => ({ ...board, exposed: families.flat().filter((variant) => exposes(board, variant)) })),
  );

  const caught = new Set(chosen.flatMap(({ exposed }) => exposed));
  console.error(
    `${size.rows}x${size.columns}, home ${blankHome}: ${chosen.length} boards expose ${caught.size} of ${families.flat().length} variants`,
  );
  for (const variants of families) {
    const missed = variants.filter((variant) => !caught.has(variant));
    const ties = new Set(
      missed.map(({ deepest, newest }) => `${deepest ? 'deepest ' : ''}${newest ? 'newest' : 'oldest'}`),
    );
    const [{ search, heuristic }] = variants;
    if (missed.length > 0)
      console.error(
        `  missed ${missed.length}: ${heuristic}, ${search}${search === 'IDA*' ? '' : ` (${[...ties].join(', ')})`}`,
      );
  }
  return chosen.map(({ moves }) => reversePath(moves));
}
