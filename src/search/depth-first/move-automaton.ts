import { MOVE_COUNT, NO_MOVE, neighbourTable, reverseMove } from '../../puzzle/moves.js';
import type { Size } from '../../puzzle/puzzle.js';
import { NO_LIMITS } from '../contract.js';
import { Meter } from '../meter.js';
import { StateTable, UNREACHED } from '../stores/state-table.js';

/** Says which moves a depth-first search may try next. State `cell` starts a path from that blank cell. */
export interface MoveAutomaton {
  /** Entry `state * 4 + move` is the next state, or -1 where the move is off the board or pruned. */
  next: Int32Array;
  blank: Uint8Array;
  /** The move that leads into each state; NO_MOVE for the starting ones. */
  arrival: Uint8Array;
}

/** Prunes only the move back to the parent. */
export function parentPruning(size: Size): MoveAutomaton {
  return pruneDuplicatePaths(size, 1);
}

/** The lengths decide the node counts that users store, so they never change. */
export function automatonPruning(size: Size): MoveAutomaton {
  const cells = size.rows * size.columns;
  return pruneDuplicatePaths(size, cells <= 25 ? 12 : cells <= 64 ? 8 : 6);
}

/** Allowed paths, shortest first and then in move order, as parallel lists. */
interface Paths {
  blank: number[];
  arrival: number[];
  parent: number[];
  /** The same path without its first move. */
  suffix: number[];
  /** Entry `path * 4 + move`, for paths that can be extended; -1 where the longer path is forbidden. */
  children: number[];
  /** The path begins a forbidden one, so the automaton must remember it. */
  remembered: number[];
}

/**
 * Taylor and Korf (1993). A path is forbidden when a shorter one, or an earlier one in move order, has the same effect.
 * The first shortest solution holds no such path, so a search still finds that very solution. The states are those of
 * the Aho-Corasick automaton that spots the forbidden paths. It is unsound beside a transposition table.
 */
export function pruneDuplicatePaths(size: Size, longest: number): MoveAutomaton {
  const paths = allowedPaths(size, longest);
  const stateOf = new Int32Array(paths.blank.length);
  const kept: number[] = [];
  for (let path = 0; path < stateOf.length; path++) {
    stateOf[path] = paths.remembered[path] ? kept.push(path) - 1 : stateOf[paths.suffix[path]];
  }
  const neighbours = neighbourTable(size);
  const next = new Int32Array(kept.length * MOVE_COUNT).fill(-1);
  kept.forEach((path, state) => {
    const extended = path * MOVE_COUNT < paths.children.length ? path : paths.suffix[path];
    for (let move = 0; move < MOVE_COUNT; move++) {
      if (move === reverseMove(paths.arrival[path]) || neighbours[paths.blank[path] * MOVE_COUNT + move] < 0) continue;
      const child = paths.children[extended * MOVE_COUNT + move];
      if (child >= 0) next[state * MOVE_COUNT + move] = stateOf[child];
    }
  });
  return {
    next,
    blank: Uint8Array.from(kept, (path) => paths.blank[path]),
    arrival: Uint8Array.from(kept, (path) => paths.arrival[path]),
  };
}

function allowedPaths(size: Size, longest: number): Paths {
  const cells = size.rows * size.columns;
  const paths: Paths = { blank: [], arrival: [], parent: [], suffix: [], children: [], remembered: [] };
  // Any one board shows a path's effect. Only paths from the same cell are rivals, so each cell has its own table.
  const tables: StateTable[] = [];
  const nodeOf: number[] = [];
  const startOf: number[] = [];
  const add = (start: number, node: number, parent: number, suffix: number, remembered: boolean): number => {
    startOf.push(start);
    nodeOf.push(node);
    paths.blank.push(tables[start].blank(node));
    paths.arrival.push(tables[start].arrival(node));
    paths.parent.push(parent);
    paths.suffix.push(suffix);
    return paths.remembered.push(Number(remembered)) - 1;
  };
  const meter = new Meter(NO_LIMITS);
  for (let start = 0; start < cells; start++) {
    tables.push(new StateTable(size));
    meter.use(tables[start]);
    const tiles = Uint8Array.from({ length: cells }, (_, cell) => (cell + cells - start) % cells);
    add(start, tables[start].addRoot(tiles), -1, -1, true);
  }
  for (let path = 0; path < nodeOf.length; path++) {
    const table = tables[startOf[path]];
    const length = table.cost(nodeOf[path]);
    if (length === longest) break;
    paths.children.push(-1, -1, -1, -1);
    for (const move of table.open(nodeOf[path])) {
      const isStart = paths.arrival[path] === NO_MOVE;
      const suffix = isStart ? table.cellAfter(move) : paths.children[paths.suffix[path] * MOVE_COUNT + move];
      if (suffix < 0) continue;
      const node = table.successor(move);
      if (table.cost(node) === UNREACHED) {
        table.reach(node, length + 1, move);
        paths.children[path * MOVE_COUNT + move] = add(startOf[path], node, path, suffix, isStart);
      } else {
        for (let prefix = path; !paths.remembered[prefix]; prefix = paths.parent[prefix]) paths.remembered[prefix] = 1;
      }
    }
  }
  return paths;
}
