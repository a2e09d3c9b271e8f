// Finds boards on which searches with a common fault give too long a solution, and prints them as the table in
// src/judging/grading/trap-paths.ts. Whether a fault shows depends on tie-breaking, so each is tried under many rules,
// and a few boards are picked that expose them all. Run it after a build: node scripts/find-traps.js [SIZE...]
import { seededRandom } from '../dist/boards/random.js';
import { easySolution } from '../dist/judging/grading/easy-boards.js';
import { exactDistances, hasExactDistances } from '../dist/puzzle/exact-distances.js';
import { neighbourTable, reversePath } from '../dist/puzzle/moves.js';
import { cellDistance, namedPuzzle, parseSize } from '../dist/puzzle/puzzle.js';

/** One home for the blank of each kind, up to symmetry. */
const HOMES = {
  '2x3': [5, 4],
  '2x4': [7, 6],
  '2x5': [9, 8, 7],
  '3x3': [8, 7, 4],
  '3x4': [11, 10, 7, 6],
  '4x4': [15, 14, 10],
};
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

function estimates(tiles, { columns, goal }, home) {
  let manhattan = 0;
  let pairs = 0;
  const row = (cell) => Math.floor(cell / columns);
  for (let cell = 0; cell < goal.length; cell++) {
    if (tiles[cell] === 0) continue;
    const own = home[tiles[cell]];
    manhattan += cellDistance(columns, cell, own);
    for (let later = cell + 1; later < goal.length; later++) {
      const other = home[tiles[later]];
      if (tiles[later] === 0 || other > own) continue;
      if (row(later) === row(cell) && row(own) === row(cell) && row(other) === row(cell)) pairs++;
      else if ((later - cell) % columns === 0 && (own - cell) % columns === 0 && (other - cell) % columns === 0)
        pairs++;
    }
  }
  const blank = manhattan + cellDistance(columns, tiles.indexOf(0), home[0]);
  return { manhattan, blank, pairs: manhattan + 2 * pairs };
}

/** The boards around one start, made as the searches reach them and shared among those searches. */
function graphOf(puzzle, home) {
  const neighbours = neighbourTable(puzzle);
  const nodes = new Map();
  const nodeOf = (tiles) => {
    const key = String.fromCharCode(...tiles);
    if (!nodes.has(key)) nodes.set(key, { tiles, h: estimates(tiles, puzzle, home), next: null, search: 0, cost: 0 });
    return nodes.get(key);
  };
  const successors = (node) => {
    const blank = node.tiles.indexOf(0);
    node.next ??= Array.from(neighbours.subarray(blank * 4, blank * 4 + 4), (cell) =>
      cell < 0 ? null : nodeOf(node.tiles.with(blank, node.tiles[cell]).with(cell, 0)),
    );
    return node.next;
  };
  return { nodeOf, successors };
}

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

/** A shortest solution, and the most that the heuristic overestimates on the way. */
function solve(puzzle, home, tiles, heuristic) {
  const { nodeOf, successors } = graphOf(puzzle, home);
  const exact = hasExactDistances(puzzle) && exactDistances(puzzle);
  const known = exact ? undefined : easySolution(tiles, puzzle);
  if (!exact && known === undefined) return undefined;
  let [node, moves, excess] = [nodeOf(tiles), '', 0];
  for (let left = exact ? exact.distance(tiles) : known.length; left > 0; left--) {
    excess = Math.max(excess, node.h[heuristic] - left);
    const move = exact
      ? successors(node).findIndex((next) => next && exact.distance(next.tiles) < left)
      : 'ULRD'.indexOf(known[moves.length]);
    [node, moves] = [successors(node)[move], moves + 'ULRD'[move]];
  }
  return { tiles, moves, excess };
}

/** A heuristic can mislead only where it overestimates by 2, so its candidates are short walks from such boards. */
function candidates(puzzle, home, heuristic, random) {
  const walk = (tiles, steps) => {
    const { nodeOf, successors } = graphOf(puzzle, home);
    let [node, parent] = [nodeOf(tiles), null];
    for (let step = 0; step < steps; step++) {
      const choices = successors(node).filter((next) => next && next !== parent);
      [node, parent] = [choices[random.below(choices.length)], node];
    }
    return node.tiles;
  };
  const needed = heuristic === 'manhattan' ? 0 : 2;
  const origins = [];
  if (needed > 0 && hasExactDistances(puzzle)) {
    const { counts, boardAt } = exactDistances(puzzle);
    counts.forEach((count, depth) => {
      for (let index = 0; index < count && depth <= 32; index++) {
        const tiles = boardAt(depth, index);
        if (estimates(tiles, puzzle, home)[heuristic] >= depth + needed) origins.push(tiles);
      }
    });
    if (origins.length === 0) return [];
  }
  const found = new Map();
  for (let tries = 0; tries < 20 * CANDIDATES[heuristic] && found.size < CANDIDATES[heuristic]; tries++) {
    const tiles =
      origins.length > 0
        ? walk(origins[random.below(origins.length)], random.below(7))
        : walk(puzzle.goal, 8 + random.below(needed > 0 ? 24 : 14));
    const solved = solve(puzzle, home, tiles, heuristic);
    if (solved && solved.excess >= needed) found.set(solved.moves, solved);
  }
  return [...found.values()].sort((first, second) => first.moves.length - second.moves.length);
}

function trapsFor(size, blankHome, heuristic) {
  const { goal: last } = namedPuzzle(size);
  const puzzle = { ...size, goal: last.with(-1, last[blankHome]).with(blankHome, 0) };
  const home = Array.from(last.keys(), (tile) => puzzle.goal.indexOf(tile));
  const variants = variantsOf(heuristic);
  const pool = candidates(puzzle, home, heuristic, seededRandom('traps')).map(({ tiles, moves }) => {
    const graph = graphOf(puzzle, home);
    const exposed = [...variants.keys()].filter((index) => variants[index](graph, graph.nodeOf(tiles)) > moves.length);
    return { moves, exposed };
  });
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

for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(HOMES)) {
  const paths = HOMES[name].flatMap((home) =>
    ['manhattan', 'blank', 'pairs'].flatMap((heuristic) => trapsFor(parseSize(name), home, heuristic)),
  );
  console.log(`  '${name}': \`${[...new Set(paths)].join(' ')}\`,`);
}
