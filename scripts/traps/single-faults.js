// Each fault alone, under many ways of breaking ties, those that compare the boards themselves included.
import { seededRandom } from '../../dist/boards/random.js';
import { reversePath } from '../../dist/puzzle/moves.js';
import { candidates, graphOf, puzzleWith } from './boards.js';

const ORDERS = ['0123', '0312', '3021', '1203', '2130', '3210'].map((order) => [...order].map(Number));
/** Below 1e6, and in the order in which a language that compares lists would put the boards. */
const wordOrder = (tiles) => tiles.reduceRight((rest, tile) => (tile + rest) / tiles.length, 0) * 1e6;
/** Each gives the rank of a node among those of equal f; the least goes first. */
const TIES = [
  (_cost, serial) => serial,
  (_cost, serial) => -serial,
  (cost, serial) => -cost * 1e6 + serial,
  (cost, serial) => -cost * 1e6 - serial,
  (cost, serial) => cost * 1e6 + serial,
  () => 0,
  (_cost, _serial, tiles) => wordOrder(tiles),
  (cost, _serial, tiles) => -cost * 1e6 + wordOrder(tiles),
];
const CANDIDATES = { manhattan: 500, blank: 250, pairs: 250 };
const BOARDS_PER_VARIANT = 2;

let searches = 0;
function astar({ successors }, start, heuristic, order, tie, keepsFirstPath) {
  const heap = [];
  let serial = 0;
  const push = (node, cost) => {
    node.search = searches;
    node.cost = cost;
    const entry = { node, cost, rank: (cost + node.h[heuristic]) * 1e9 + tie(cost, serial++, node.tiles) };
    let at = heap.length;
    for (; at > 0 && heap[(at - 1) >> 1].rank > entry.rank; at = (at - 1) >> 1) heap[at] = heap[(at - 1) >> 1];
    heap[at] = entry;
  };
  searches++;
  for (push(start, 0); ; ) {
    const { node, cost } = heap[0];
    const last = heap.pop();
    for (let at = 0, child = 1; heap.length > 0; at = child, child = 2 * at + 1) {
      if (child + 1 < heap.length && heap[child + 1].rank < heap[child].rank) child++;
      const settled = child >= heap.length || heap[child].rank >= last.rank;
      heap[at] = settled ? last : heap[child];
      if (settled) break;
    }
    if (node.h.manhattan === 0) return cost;
    if (cost > node.cost) continue;
    for (const move of order) {
      const next = successors(node)[move];
      if (next && (next.search !== searches || (!keepsFirstPath && next.cost > cost + 1))) push(next, cost + 1);
    }
  }
}

function idastar({ successors }, start, heuristic, order) {
  const within = (node, parent, cost, bound) => {
    if (cost + node.h[heuristic] > bound) return -1;
    if (node.h.manhattan === 0) return cost;
    for (const move of order) {
      const next = successors(node)[move];
      const found = next && next !== parent ? within(next, node, cost + 1, bound) : -1;
      if (found >= 0) return found;
    }
    return -1;
  };
  for (let bound = start.h[heuristic]; ; bound++) {
    const found = within(start, null, 0, bound);
    if (found >= 0) return found;
  }
}

function variantsOf(heuristic) {
  const keepsFirstPath = heuristic === 'manhattan';
  return ORDERS.flatMap((order) => [
    ...TIES.map((tie) => (graph, start) => astar(graph, start, heuristic, order, tie, keepsFirstPath)),
    ...(keepsFirstPath ? [] : [(graph, start) => idastar(graph, start, heuristic, order)]),
  ]);
}

function trapsFor(size, blankHome, heuristic) {
  const { puzzle, home } = puzzleWith(size, blankHome);
  const variants = variantsOf(heuristic);
  const pool = candidates(puzzle, home, heuristic, seededRandom('traps'), CANDIDATES[heuristic]).map(
    ({ tiles, moves }) => {
      const graph = graphOf(puzzle, home);
      const exposed = [...variants.keys()].filter(
        (index) => variants[index](graph, graph.nodeOf(tiles)) > moves.length,
      );
      return { moves, exposed };
    },
  );
  const wanted = variants.map(() => BOARDS_PER_VARIANT);
  const gain = ({ exposed }) => exposed.reduce((sum, index) => sum + wanted[index], 0);
  const paths = [];
  while (pool.some(gain)) {
    const [best] = pool.splice(pool.map(gain).indexOf(Math.max(...pool.map(gain))), 1);
    for (const index of best.exposed) wanted[index] = Math.max(0, wanted[index] - 1);
    paths.push(reversePath(best.moves));
  }
  const caught = wanted.filter((left) => left < BOARDS_PER_VARIANT).length;
  console.error(
    `home ${blankHome}, ${heuristic}: ${paths.length} boards expose ${caught} of ${variants.length} variants`,
  );
  return paths;
}

export function singleFaultPaths(size, blankHome) {
  return ['manhattan', 'blank', 'pairs'].flatMap((heuristic) => trapsFor(size, blankHome, heuristic));
}
