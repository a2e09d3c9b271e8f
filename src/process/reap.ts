// The entry point that the reaper runs, with `leader:mark` for each tree that outlived its owner.
import { endTree } from './tree-members.js';

const trees = process.argv.slice(2).map((word) => word.split(':').map(Number));
await Promise.all(trees.filter(([leader]) => leader > 1).map(([leader, mark]) => endTree({ leader, mark })));
