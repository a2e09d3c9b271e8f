// Compares a heuristic of your own with two built-in ones, at each depth from 8 to 20, and stores the run.
//
//   node compare.mjs runs/lines
//   tilebench report runs/lines --out nodes.svg --plot nodes-by-depth
import { bench, summarise } from 'tilebench';

/** Each tile needs a move if it is outside its row, and another if it is outside its column. */
const lines = {
  name: 'lines',
  consistent: true,
  prepare({ goal, columns }) {
    const home = Array.from(goal, (_, tile) => goal.indexOf(tile));
    const row = (cell) => Math.floor(cell / columns);
    const moves = (from, to) => Number(row(from) !== row(to)) + Number(from % columns !== to % columns);
    return { estimate: (tiles) => tiles.reduce((sum, tile, cell) => sum + (tile && moves(cell, home[tile])), 0) };
  },
};

const records = await bench({
  size: '3x3',
  depth: '8-20',
  count: 5,
  strategies: ['astar:misplaced', 'astar:lines', 'astar:manhattan'],
  plugins: [{ heuristics: [lines] }],
  out: process.argv[2],
});

for (const row of summarise(records, { against: 'astar:manhattan' })) {
  const interval = row.nodeRatioLow ? ` (95%: ${row.nodeRatioLow.toFixed(2)} to ${row.nodeRatioHigh.toFixed(2)})` : '';
  console.log(`${row.strategy}: solved ${row.solved}, ${row.nodeRatio.toFixed(2)} times the nodes${interval}`);
}
