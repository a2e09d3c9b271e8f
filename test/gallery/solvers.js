// Solvers as people write them, each with one fault or none. They share no code with the product.
const LETTERS = 'ULRD';
const opposite = (moves) => [...moves].map((letter) => LETTERS[3 - LETTERS.indexOf(letter)]).join('');
const backwards = (moves) => [...moves].reverse().join('');
const rowOf = (cell, { columns }) => Math.floor(cell / columns);

function cellsApart(first, second, puzzle) {
  const { columns } = puzzle;
  return Math.abs(rowOf(first, puzzle) - rowOf(second, puzzle)) + Math.abs((first % columns) - (second % columns));
}

export function manhattan(tiles, puzzle) {
  let sum = 0;
  for (let cell = 0; cell < tiles.length; cell++)
    if (tiles[cell] !== 0) sum += cellsApart(cell, puzzle.goal.indexOf(tiles[cell]), puzzle);
  return sum;
}

export const countingBlank = (tiles, puzzle) =>
  manhattan(tiles, puzzle) + cellsApart(tiles.indexOf(0), puzzle.goal.indexOf(0), puzzle);

export const misplacedWithBlank = (tiles, { goal }) => tiles.filter((tile, cell) => tile !== goal[cell]).length;

export function conflictPerPair(tiles, puzzle) {
  const homes = Array.from(tiles, (tile) => puzzle.goal.indexOf(tile));
  let pairs = 0;
  for (const lineOf of [(cell) => rowOf(cell, puzzle), (cell) => cell % puzzle.columns]) {
    for (let first = 0; first < tiles.length; first++) {
      if (tiles[first] === 0 || lineOf(homes[first]) !== lineOf(first)) continue;
      for (let second = first + 1; second < tiles.length; second++) {
        const inLine = lineOf(second) === lineOf(first) && lineOf(homes[second]) === lineOf(first);
        if (inLine && tiles[second] !== 0 && homes[second] < homes[first]) pairs++;
      }
    }
  }
  return manhattan(tiles, puzzle) + 2 * pairs;
}

/** Admissible, but not consistent. */
export const patchy = (tiles, puzzle) =>
  tiles[0] % 3 === 0 ? manhattan(tiles, puzzle) >> 1 : manhattan(tiles, puzzle);

function inversions(tiles) {
  const order = [...tiles].filter(Boolean);
  return order.reduce((sum, tile, index) => sum + order.slice(index).filter((later) => later < tile).length, 0);
}

const parity = (tiles, puzzle, side) =>
  (inversions(tiles) + (side % 2 === 0 ? rowOf(tiles.indexOf(0), puzzle) : 0)) % 2;
const rightRule = (tiles, puzzle, side = puzzle.columns) =>
  parity(tiles, puzzle, side) === parity(puzzle.goal, puzzle, side);

function* successors(tiles, { rows, columns }, order) {
  const blank = tiles.indexOf(0);
  const [row, column] = [Math.floor(blank / columns), blank % columns];
  const cells = {
    U: row > 0 && blank - columns,
    D: row < rows - 1 && blank + columns,
    L: column > 0 && blank - 1,
    R: column < columns - 1 && blank + 1,
  };
  for (const letter of order)
    if (cells[letter] !== false) yield [letter, tiles.with(blank, tiles[cells[letter]]).with(cells[letter], 0)];
}

/** `revisit` is `always`, `open` (never reopens an expanded board) or `never` (keeps the first path found). */
export function astar({
  heuristic = manhattan,
  isSolvable = rightRule,
  revisit = 'always',
  newest = true,
  deepest = false,
  costWeight = 1,
  order = LETTERS,
} = {}) {
  return (start, puzzle) => {
    if (!isSolvable(start, puzzle)) return -1;
    const goal = String.fromCharCode(...puzzle.goal);
    const nodes = new Map();
    const buckets = [];
    const reach = (tiles, moves) => {
      const key = String.fromCharCode(...tiles);
      const old = nodes.get(key);
      if (old && (old.moves.length <= moves.length || revisit === 'never' || (revisit === 'open' && old.closed)))
        return;
      const node = { tiles, moves, key };
      const estimate = heuristic(tiles, puzzle);
      const total = (costWeight * moves.length + estimate) * (deepest ? 64 : 1) + (deepest ? estimate : 0);
      nodes.set(key, node);
      buckets[total] ??= [];
      buckets[total].push(node);
    };
    reach(start, '');
    for (let bucket = buckets.at(-1); bucket; bucket = buckets.find((one) => one?.length > 0)) {
      const node = newest ? bucket.pop() : bucket.shift();
      if (node.key === goal) return node.moves;
      if (nodes.get(node.key) !== node) continue;
      node.closed = true;
      for (const [letter, tiles] of successors(node.tiles, puzzle, order)) reach(tiles, node.moves + letter);
    }
    return -1;
  };
}

export function idastar({ heuristic = manhattan, isSolvable = rightRule, order = LETTERS } = {}) {
  return (start, puzzle) => {
    if (!isSolvable(start, puzzle)) return -1;
    const within = (tiles, moves, back, bound) => {
      const estimate = heuristic(tiles, puzzle);
      if (moves.length + estimate > bound) return undefined;
      if (estimate === 0) return moves;
      for (const [letter, next] of successors(tiles, puzzle, order)) {
        const found =
          letter === back ? undefined : within(next, moves + letter, LETTERS[3 - LETTERS.indexOf(letter)], bound);
        if (found !== undefined) return found;
      }
      return undefined;
    };
    for (let bound = heuristic(start, puzzle); ; bound += 2) {
      const found = within(start, '', '', bound);
      if (found !== undefined) return found;
    }
  };
}

const answering =
  (write, solver = astar()) =>
  (tiles, puzzle) => {
    const moves = solver(tiles, puzzle);
    return moves === -1 ? -1 : write(moves);
  };
const assumingBlankLast = (solver) => (tiles, puzzle) =>
  solver(tiles, { ...puzzle, goal: puzzle.goal.map((_, cell) => (cell + 1) % tiles.length) });

export const CORRECT = {
  'A*, newest first': astar(),
  'A*, oldest first, another move order': astar({ newest: false, order: 'RDLU' }),
  'A* that reopens under an inconsistent heuristic': astar({ heuristic: patchy }),
  'IDA*': idastar({ order: 'DRUL' }),
  'lengths alone': answering((moves) => moves.length),
};

/**
 * `fault` is the one diagnosis that is right. A solver that `hangs` on some boards needs a process of its own. Where a
 * fault shows depends on `luck` if it follows the solver's own heuristic, which no trap can foresee.
 */
export const FAULTY = {
  'tile directions': { fault: 'tile-directions', solver: answering(opposite) },
  'moves in reverse order': { fault: 'reverse-order', solver: answering(backwards) },
  'path from the goal': { fault: 'from-the-goal', solver: answering((moves) => opposite(backwards(moves))) },
  'counts states': { fault: 'counts-states', solver: answering((moves) => moves.length + 1) },
  'assumes blank-last': { fault: 'other-goal', goal: 'blank-first', solver: assumingBlankLast(astar()) },
  'assumes blank-last, lengths alone': {
    fault: 'other-goal',
    goal: 'blank-first',
    solver: answering((moves) => moves.length, assumingBlankLast(astar())),
  },
  'assumes blank-last, out of reach': {
    fault: 'other-goal',
    size: '4x4',
    goal: 'blank-first',
    hangs: true,
    solver: assumingBlankLast(idastar()),
  },
  'parity ignores the goal': {
    fault: 'parity-rule',
    goal: 'spiral',
    hangs: true,
    solver: idastar({ isSolvable: (tiles) => inversions(tiles) % 2 === 0 }),
  },
  'even-width parity reversed': {
    fault: 'parity-rule',
    size: '4x4',
    hangs: true,
    solver: idastar({ isSolvable: (tiles, puzzle) => rightRule(tiles, puzzle) === (puzzle.columns % 2 === 1) }),
  },
  'parity assumes a square': {
    fault: 'parity-rule',
    size: '3x2',
    goal: 'blank-first',
    solver: astar({ isSolvable: (tiles, puzzle) => rightRule(tiles, puzzle, puzzle.rows) }),
  },
  'no solvability check': { fault: 'no-solvability-check', hangs: true, solver: idastar({ isSolvable: () => true }) },
  'heuristic counts the blank': { fault: 'too-long', size: '4x4', solver: astar({ heuristic: countingBlank }) },
  'conflict charged for each pair': { fault: 'too-long', solver: astar({ heuristic: conflictPerPair }) },
  'keeps the first path': { fault: 'too-long', solver: astar({ revisit: 'never' }) },
  'keeps the first path, oldest first': { fault: 'too-long', solver: astar({ revisit: 'never', newest: false }) },
  'keeps the first path, with misplaced tiles that count the blank': {
    fault: 'too-long',
    size: '2x4',
    solver: astar({ revisit: 'never', heuristic: misplacedWithBlank }),
  },
  'never reopens': { fault: 'too-long', luck: true, solver: astar({ revisit: 'open', heuristic: patchy }) },
  'drops the last move': { fault: null, solver: answering((moves) => moves.slice(0, -1)) },
  'gives up beyond 20 moves': { fault: null, solver: answering((moves) => (moves.length > 20 ? -1 : moves)) },
  'always says unsolvable': { fault: null, solver: () => -1 },
  'no case for the solved board': { fault: null, solver: answering((moves) => moves || -1) },
};
