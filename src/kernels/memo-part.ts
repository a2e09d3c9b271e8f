import type { PatternDatabase } from '../heuristics/pattern-database/database.js';
import { SHIFTED_INNER } from '../heuristics/pattern-database/inner-orders.js';
import { MEMO_BYTES } from '../heuristics/pattern-database/memo-plan.js';
import type { DatabasePlan, View } from '../heuristics/pattern-database/plan.js';
import { MOVE_COUNT } from '../puzzle/moves.js';
import type { Puzzle } from '../puzzle/puzzle.js';
import { FIXED, type KernelPart, labelsOf } from './layout.js';
import { memoCode } from './memo-code.js';
import {
  AREA,
  CHANGE,
  KEY_BITS,
  LISTS,
  LOOK_UP,
  PART,
  SIDE,
  SLOT,
  SOLVE_SALT,
  sideAt,
  VIEW,
  WIDEST,
} from './memo-layout.js';
import { tableFields } from './pattern-layout.js';
import { writeEdges } from './set-edges.js';

/** How far each move takes the blank. */
const offsetsOf = (columns: number): number[] => [-columns, -1, 1, columns];

/** Visits each tile of each side, with the offset of its view's lane and its place in that view's key. */
function eachTile(
  plan: DatabasePlan,
  visit: (tile: number, side: number, view: number, lane: number, place: number) => void,
): void {
  plan.sides.forEach((views, side) => {
    for (const [index, view] of views.entries())
      for (const [place, tile] of plan.views[view].tiles.toReversed().entries())
        visit(tile, side, view, 4 * index, place);
  });
}

function listChanges(plan: DatabasePlan, puzzle: Puzzle): Uint8Array {
  const labels = labelsOf(puzzle);
  const moveBytes = plan.sides.length * CHANGE.bytes;
  const lists = new DataView(new ArrayBuffer(LISTS.changes + (Math.max(...labels) + 1) * MOVE_COUNT * moveBytes));
  eachTile(plan, (tile, side, view, lane, place) => {
    offsetsOf(puzzle.columns).forEach((offset, move) => {
      const change = LISTS.changes + (MOVE_COUNT * labels[tile] + move) * moveBytes + side * CHANGE.bytes;
      for (const field of [CHANGE.keys + lane, CHANGE.key])
        lists.setInt32(change + field, -offset << (KEY_BITS * place), true);
      lists.setInt32(change + CHANGE.lane, lane, true);
      lists.setInt32(change + CHANGE.salt, view * SLOT.bytes, true);
    });
  });
  return new Uint8Array(lists.buffer);
}

function writeView(area: DataView, address: number, { table, cellMap }: View, edges: number): void {
  const offsets = offsetsOf(table.space.size.columns);
  const moveShifts = offsets.reduce((shifts, offset, move) => {
    const image = Math.sign(offset) * (cellMap[Math.abs(offset)] - cellMap[0]);
    return shifts | ((8 * move) << (8 * offsets.indexOf(image)));
  }, 0);
  const fields = { ...tableFields(table), home: table.cells, moveShifts, rowOffset: edges - 4 * table.space.records };
  for (const [name, value] of Object.entries(fields))
    area.setInt32(address + VIEW[name as keyof typeof VIEW], value, true);
  for (const [cell, image] of cellMap.entries()) area.setUint8(address + VIEW.cells + cell + 1, image);
}

/**
 * A long search meets each placing of a pattern's tiles dozens of times. So this part finds once what every move does to
 * that pattern's value, and keeps it in a memo. Most successors are then cut with no look-up at all, as in partial
 * expansion (Felner and others 2012). Gives nothing for a database with no room for a memo.
 */
export function memoPart(database: PatternDatabase, puzzle: Puzzle, thread: number): KernelPart | undefined {
  const { plan, memory } = database;
  // A helper thread plans without the memory limit, so it goes by the memory that it is given.
  if (!plan.memo || memory.buffer.byteLength < plan.memo.end) return undefined;
  const { edges } = plan.memo;
  const slots = plan.memo.slots + thread * MEMO_BYTES;
  const firstArea = new DataView(memory.buffer, FIXED.part);
  return {
    memory,
    tables: listChanges(plan, puzzle),
    widest: WIDEST,
    nodeBytes: sideAt(plan.sides.length),
    candidateBytes: LOOK_UP.bytes * plan.sides.length,
    code: (layout) => memoCode(layout, plan, slots),

    install(area, { labels }) {
      // The system hands over a page at its first use, which is no part of a search's time.
      new Int32Array(memory.buffer, slots, MEMO_BYTES / 4).fill(0);
      if (thread === 0)
        for (const [index, space] of plan.spaces.entries()) writeEdges(space, memory.buffer, edges[index]);
      for (const [index, view] of plan.views.entries())
        writeView(area, AREA.views + index * VIEW.bytes, view, edges[plan.spaces.indexOf(view.table.space)]);
      for (const [index, inner] of SHIFTED_INNER.entries()) area.setUint8(AREA.inner + index, inner);
      eachTile(plan, (tile, side, _view, lane, place) =>
        area.setUint8(AREA.places + 4 * labels[tile] + side, (place << 4) | lane),
      );
    },

    beginSolve() {
      firstArea.setInt32(AREA.salt, (firstArea.getInt32(AREA.salt, true) + SOLVE_SALT) % MEMO_BYTES, true);
    },

    startAt(tiles, bound, node) {
      database.focus(tiles);
      plan.sides.forEach((views, side) => {
        for (const [lane, view] of views.entries()) {
          const key = plan.views[view].tiles.reduce((later, tile) => (later << KEY_BITS) + tiles.indexOf(tile) + 1, 0);
          node.setInt32(sideAt(side) + SIDE.keys + 4 * lane, key, true);
        }
        node.setInt8(PART.slack + side, views.reduce((left, view) => left - database.lookUp(view), bound) >> 1);
      });
      return 0;
    },
  };
}
