import type { PatternDatabase } from '../heuristics/pattern-database/database.js';
import { SHIFTED_INNER } from '../heuristics/pattern-database/inner-orders.js';
import type { DatabasePlan } from '../heuristics/pattern-database/plan.js';
import type { KernelPart } from './layout.js';
import { patternCode } from './pattern-code.js';
import {
  AREA,
  BLANK_BYTE,
  CANDIDATE,
  DESCRIPTOR,
  descriptorAt,
  PHASE_SHIFT,
  tableFields,
  VIEW,
  viewAt,
} from './pattern-layout.js';

/** The views that hold each tile. Those that count in more sums cut more nodes, so they come first. */
function viewsByTile({ views, sides }: DatabasePlan): Map<number, number[]> {
  const uses = (view: number): number => sides.filter((side) => side.includes(view)).length;
  const byTile = new Map<number, number[]>();
  for (const view of [...views.keys()].sort((first, second) => uses(second) - uses(first)))
    for (const tile of views[view].tiles) byTile.set(tile, [...(byTile.get(tile) ?? []), view]);
  return byTile;
}

function writeDescriptors(area: DataView, { views, sides }: DatabasePlan): void {
  const maps = [...new Set(views.map(({ cellMap }) => String(cellMap)))];
  views.forEach(({ table, cellMap }, view) => {
    const descriptor = AREA.descriptors + descriptorAt(view);
    const cellBits = maps.indexOf(String(cellMap)) * 128;
    for (const [cell, image] of cellMap.entries())
      area.setUint32(AREA.cellBits + cellBits + 4 * cell, 1 << image, true);
    area.setUint32(descriptor + DESCRIPTOR.cellBits, cellBits, true);
    for (const [name, value] of Object.entries(tableFields(table)))
      area.setUint32(descriptor + DESCRIPTOR[name as keyof typeof DESCRIPTOR], value, true);
    for (const [side, members] of sides.entries())
      area.setUint8(descriptor + DESCRIPTOR.charges + 16 + side, Number(members.includes(view)));
  });
}

/** With the blank's region in the index, a move changes each side's sum by exactly 1. */
export function patternPart(database: PatternDatabase): KernelPart {
  const { plan } = database;
  const byTile = viewsByTile(plan);
  const stages = Math.max(...[...byTile.values()].map(({ length }) => length));
  const values = new Int32Array(plan.views.length);
  return {
    memory: database.memory,
    nodeBytes: viewAt(plan.views.length),
    candidateBytes: Math.ceil((CANDIDATE.views + stages * VIEW.bytes) / 16) * 16 - 4,
    code: (layout) => patternCode(layout, plan, stages),

    install(area, { labels, columns }) {
      for (const [move, cells] of [-columns, -1, 1, columns].entries())
        area.setInt32(AREA.moves + 4 * move, 4 * cells, true);
      writeDescriptors(area, plan);
      for (const [index, inner] of SHIFTED_INNER.entries()) area.setUint8(AREA.inner + index, inner ^ (index >> 5));
      for (const [tile, views] of byTile) {
        for (const [stage, view] of views.entries())
          area.setUint16(AREA.tiles + labels[tile] * 32 + 2 * stage, viewAt(view), true);
      }
    },

    startAt(tiles, bound, node) {
      database.focus(tiles);
      for (let view = 0; view < values.length; view++) {
        values[view] = database.lookUp(view);
        node.setUint32(viewAt(view) + VIEW.set, database.set, true);
        node.setInt32(viewAt(view) + VIEW.order, database.order | ((values[view] - 1) << PHASE_SHIFT), true);
      }
      plan.sides.forEach((views, side) => {
        node.setInt8(side, views.reduce((left, view) => left - values[view], bound) >> 1);
      });
      node.setUint8(BLANK_BYTE, 4 * tiles.indexOf(0));
      return 0;
    },
  };
}
