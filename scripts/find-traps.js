// Finds boards on which searches with common faults give too long a solution, and prints them as the tables in
// src/judging/grading/trap-paths.ts. Whether a fault shows depends on tie-breaking, so each is tried under many rules,
// and a few boards are picked that expose them all. After a build: node scripts/find-traps.js single|combined [SIZE...]
import { parseSize } from '../dist/puzzle/puzzle.js';
import { combinedFaultPaths } from './traps/combined-faults.js';
import { singleFaultPaths } from './traps/single-faults.js';

/** One home for the blank of each kind, up to symmetry. */
const HOMES = {
  '2x3': [5, 4],
  '2x4': [7, 6],
  '2x5': [9, 8, 7],
  '3x3': [8, 7, 4],
  '3x4': [11, 10, 7, 6],
  '4x4': [15, 14, 10],
};
/** Larger sizes use the paths of these. */
const COMBINED_SIZES = ['2x3', '2x4', '3x3'];

const [table, ...sizes] = process.argv.slice(2);
if (table === 'single') {
  for (const name of sizes.length > 0 ? sizes : Object.keys(HOMES)) {
    const paths = HOMES[name].flatMap((home) => singleFaultPaths(parseSize(name), home));
    console.log(`  '${name}': \`${[...new Set(paths)].join(' ')}\`,`);
  }
} else if (table === 'combined') {
  for (const name of sizes.length > 0 ? sizes : COMBINED_SIZES) {
    for (const home of HOMES[name])
      console.log(`  ['${name}', ${home}, \`${combinedFaultPaths(parseSize(name), home).join(' ')}\`],`);
  }
} else {
  console.error('usage: node scripts/find-traps.js single|combined [SIZE...]');
  process.exitCode = 2;
}
