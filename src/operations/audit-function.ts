import { BUILT_IN } from '../catalog/catalog.js';
import { estimateHere, type HeuristicSpec, heuristicSpec } from '../judging/audit/estimates.js';
import { type AuditReport, auditReport, measureBuiltIns } from '../judging/audit/report.js';
import { puzzleOf, statesFor } from '../judging/audit/states.js';
import { defaultMemoryLimit } from '../node/machine.js';
import { nodeServices } from '../node/services.js';
import type { Puzzle } from '../puzzle/puzzle.js';
import type { Heuristic } from '../search/contract.js';
import { memoryBytesOf } from '../solving/run-limits.js';
import { InputError } from '../support/input-error.js';
import { checkOptionNames, type SeededOptions, seededRequestOf } from './library-options.js';

export interface AuditOptions extends SeededOptions {
  /** A function, to which `tiles` is lent; an object as a plugin exports it; or the name of a built-in heuristic. */
  heuristic: ((tiles: Uint8Array, puzzle: Puzzle) => number) | Heuristic | string;
}

function specOf(given: AuditOptions['heuristic'], puzzle: Puzzle): HeuristicSpec {
  const services = nodeServices({ memoryBytes: memoryBytesOf({ memoryLimit: defaultMemoryLimit() }) });
  if (typeof given === 'string') return heuristicSpec(given, BUILT_IN, puzzle, services);
  const heuristic: Heuristic =
    typeof given === 'function'
      ? { name: 'heuristic', prepare: (own) => ({ estimate: (tiles) => given(tiles, own) }) }
      : given;
  if (typeof heuristic?.prepare !== 'function')
    throw new InputError('audit needs a heuristic: a function from (tiles, puzzle) to a number');
  const setup = { parameters: {}, services };
  heuristic.check?.(puzzle, setup);
  return { name: heuristic.name, heuristic, setup };
}

export async function auditFunction(options: AuditOptions): Promise<AuditReport> {
  checkOptionNames(options, ['heuristic']);
  const request = seededRequestOf(options);
  const puzzle = puzzleOf(request);
  const spec = specOf(options.heuristic, puzzle);
  const states = await statesFor(puzzle, request);
  const estimates = await estimateHere(spec, puzzle, states.tiles);
  return auditReport(states, estimates, await measureBuiltIns(states, spec.name));
}
