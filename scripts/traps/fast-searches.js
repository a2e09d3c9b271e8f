// Faulty A* and IDA* over numbered boards in typed arrays, quick enough to run millions of times.
import { neighbourTable } from '../../dist/puzzle/moves.js';
import { estimates } from './boards.js';

const MOST_BOARDS = 1 << 20;
/** A search that generates more counts as not exposed: a solver in a slow language would only time out there. */
const MOST_NODES = 30_000;
const LONGEST = 128;
const UNKNOWN = -2;

export class Searches {
  /** Nodes generated so far: a measure of work that is the same on every machine. */
  work = 0;
  #numbers = new Map();
  #boards = [];
  #next = new Int32Array(4 * MOST_BOARDS);
  #values = {};
  #search = 0;
  #seenIn = new Int32Array(MOST_BOARDS);
  #closedIn = new Int32Array(MOST_BOARDS);
  #costs = new Uint8Array(MOST_BOARDS);
  // The open list: a linked list of entries for each rank.
  #heads = new Int32Array(LONGEST * LONGEST);
  #tails = new Int32Array(LONGEST * LONGEST);
  #links = new Int32Array(MOST_NODES + 8);
  #entries = new Int32Array(MOST_NODES + 8);

  constructor(puzzle, home) {
    Object.assign(this, { puzzle, home, neighbours: neighbourTable(puzzle) });
    for (const name of Object.keys(estimates(puzzle.goal, puzzle, home)))
      this.#values[name] = new Uint8Array(MOST_BOARDS);
    this.#numberOf(puzzle.goal);
  }

  /** The goal is board 0. */
  #numberOf(tiles) {
    const key = String.fromCharCode.apply(null, tiles);
    let board = this.#numbers.get(key);
    if (board !== undefined) return board;
    board = this.#boards.push(tiles) - 1;
    this.#numbers.set(key, board);
    this.#next.fill(UNKNOWN, 4 * board, 4 * board + 4);
    const found = estimates(tiles, this.puzzle, this.home);
    for (const name in found) this.#values[name][board] = found[name];
    return board;
  }

  #successor(board, move) {
    if (this.#next[4 * board + move] === UNKNOWN) {
      const tiles = this.#boards[board];
      const blank = tiles.indexOf(0);
      const cell = this.neighbours[4 * blank + move];
      this.#next[4 * board + move] = cell < 0 ? -1 : this.#numberOf(tiles.with(blank, tiles[cell]).with(cell, 0));
    }
    return this.#next[4 * board + move];
  }

  /** The length that this variant answers, or -1 if it needs too many nodes. */
  length(tiles, variant) {
    if (this.#boards.length > MOST_BOARDS - 2 * MOST_NODES) {
      this.#numbers.clear();
      this.#boards.length = 0;
      this.#numberOf(this.puzzle.goal);
    }
    const [start, values] = [this.#numberOf(tiles), this.#values[variant.heuristic]];
    return variant.search === 'IDA*' ? this.#idastar(start, values, variant) : this.#astar(start, values, variant);
  }

  #astar(start, values, { search, order, newest, deepest }) {
    const [heads, tails, links, entries] = [this.#heads, this.#tails, this.#links, this.#entries];
    const [seenIn, closedIn, costs, stamp] = [this.#seenIn, this.#closedIn, this.#costs, ++this.#search];
    const [keepsFirst, reopens] = [search === 'keeps its first path', search === 'reopens'];
    let [count, least, most, length] = [0, heads.length, 0, -1];
    const push = (board, cost) => {
      seenIn[board] = stamp;
      costs[board] = cost;
      const rank = deepest ? (cost + values[board]) * LONGEST + values[board] : cost + values[board];
      entries[++count] = board * LONGEST + cost;
      links[count] = newest ? heads[rank] : 0;
      if (newest || heads[rank] === 0) heads[rank] = count;
      else links[tails[rank]] = count;
      tails[rank] = count;
      if (rank < least) least = rank;
      if (rank > most) most = rank;
    };
    for (push(start, 0); length < 0 && count < MOST_NODES; ) {
      while (heads[least] === 0) least++;
      const entry = entries[heads[least]];
      heads[least] = links[heads[least]];
      const board = (entry / LONGEST) | 0;
      const cost = entry % LONGEST;
      if (board === 0) length = cost;
      else if (cost === costs[board]) {
        closedIn[board] = stamp;
        for (let place = 0; place < 4; place++) {
          const next = this.#successor(board, order[place]);
          if (next < 0) continue;
          if (
            seenIn[next] !== stamp ||
            (!keepsFirst && costs[next] > cost + 1 && (reopens || closedIn[next] !== stamp))
          )
            push(next, cost + 1);
        }
      }
    }
    heads.fill(0, least, most + 1);
    this.work += count;
    return length;
  }

  #idastar(start, values, { order }) {
    let count = 0;
    const within = (board, parent, cost, bound) => {
      if (++count > MOST_NODES || cost + values[board] > bound) return -1;
      if (board === 0) return cost;
      for (let place = 0; place < 4; place++) {
        const next = this.#successor(board, order[place]);
        const found = next >= 0 && next !== parent ? within(next, board, cost + 1, bound) : -1;
        if (found >= 0) return found;
      }
      return -1;
    };
    let length = -1;
    for (let bound = values[start]; length < 0 && count < MOST_NODES; bound++) length = within(start, -1, 0, bound);
    this.work += count;
    return length;
  }
}
