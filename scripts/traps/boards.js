// The boards that might be traps, and their estimates under sound and faulty heuristics.
import { easySolution } from '../../dist/judging/grading/easy-boards.js';
import { exactDistances, hasExactDistances } from '../../dist/puzzle/exact-distances.js';
import { neighbourTable } from '../../dist/puzzle/moves.js';
import { cellDistance, namedPuzzle } from '../../dist/puzzle/puzzle.js';

/** A puzzle whose goal has the blank in that cell, and the home cell of each tile. */
export function puzzleWith(size, blankHome) {
  const { goal: last } = namedPuzzle(size);
  const puzzle = { ...size, goal: last.with(-1, last[blankHome]).with(blankHome, 0) };
  return { puzzle, home: Array.from(last.keys(), (tile) => puzzle.goal.indexOf(tile)) };
}

export function estimates(tiles, { columns, goal }, home) {
  let manhattan = 0;
  let pairs = 0;
  let misplaced = 0;
  const row = (cell) => Math.floor(cell / columns);
  for (let cell = 0; cell < goal.length; cell++) {
    if (tiles[cell] === 0) continue;
    const own = home[tiles[cell]];
    manhattan += cellDistance(columns, cell, own);
    if (cell !== own) misplaced++;
    for (let later = cell + 1; later < goal.length; later++) {
      const other = home[tiles[later]];
      if (tiles[later] === 0 || other > own) continue;
      if (row(later) === row(cell) && row(own) === row(cell) && row(other) === row(cell)) pairs++;
      else if ((later - cell) % columns === 0 && (own - cell) % columns === 0 && (other - cell) % columns === 0)
        pairs++;
    }
  }
  const away = cellDistance(columns, tiles.indexOf(0), home[0]);
  return {
    manhattan,
    blank: manhattan + away,
    pairs: manhattan + 2 * pairs,
    pairsAndBlank: manhattan + 2 * pairs + away,
    misplaced,
    misplacedAndBlank: misplaced + Math.sign(away),
  };
}

/** The boards around one start, made as the searches reach them and shared among those searches. */
export function graphOf(puzzle, home) {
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
export function candidates(puzzle, home, heuristic, random, count) {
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
    counts.forEach((atDepth, depth) => {
      for (let index = 0; index < atDepth && depth <= 32; index++) {
        const tiles = boardAt(depth, index);
        if (estimates(tiles, puzzle, home)[heuristic] >= depth + needed) origins.push(tiles);
      }
    });
    if (origins.length === 0) return [];
  }
  const found = new Map();
  for (let tries = 0; tries < 20 * count && found.size < count; tries++) {
    const tiles =
      origins.length > 0
        ? walk(origins[random.below(origins.length)], random.below(7))
        : walk(puzzle.goal, 8 + random.below(needed > 0 ? 24 : 14));
    const solved = solve(puzzle, home, tiles, heuristic);
    if (solved && solved.excess >= needed) found.set(solved.moves, solved);
  }
  return [...found.values()].sort((first, second) => first.moves.length - second.moves.length);
}
