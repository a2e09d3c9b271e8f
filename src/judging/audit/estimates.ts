import { type Catalog, findHeuristic } from '../../catalog/catalog.js';
import { checkCosts, parseParameters } from '../../catalog/spec.js';
import { membersOf } from '../../heuristics/maximum.js';
import { withCosts } from '../../puzzle/costs.js';
import { MOVE_COUNT, MOVE_LETTERS, neighbourTable } from '../../puzzle/moves.js';
import type { Puzzle } from '../../puzzle/puzzle.js';
import { DRIFT, LARGEST_ESTIMATE, LARGEST_FRACTIONAL_ESTIMATE } from '../../search/checked-heuristic.js';
import type { Estimator, Heuristic, Setup } from '../../search/contract.js';
import type { Services } from '../../search/services.js';
import { messageOf } from '../../support/input-error.js';
import type { States } from './state-list.js';

/** What a heuristic said of the states, in their order, until it failed. */
export interface Estimates {
  name: string;
  claimsConsistency: boolean;
  /** As the searches take them: rounded up, unless they are costs. */
  values: Float64Array;
  /** Why there are fewer values than states. With `onState`, the next state is to blame. */
  fault?: { message: string; onState: boolean };
}

/** A heuristic that is ready for the states, wherever it runs. */
export interface Source {
  /** It runs in another process. */
  isApart?: boolean;
  estimate(states: States): Promise<Estimates>;
  /** Ends what it has started, if the states never come. */
  cancel?(): Promise<unknown>;
}

export function roundEstimate(value: unknown, { costs }: Puzzle): number {
  if (typeof value === 'number' && value >= 0)
    return costs ? Math.min(value, LARGEST_FRACTIONAL_ESTIMATE) : Math.min(Math.ceil(value), LARGEST_ESTIMATE);
  throw new TypeError(`it gave ${String(value)}; an estimate is a number of at least 0`);
}

export interface HeuristicSpec {
  name: string;
  heuristic: Heuristic;
  setup: Setup;
}

/** Reads `name[:key=value]...`, and refuses a heuristic that cannot serve the puzzle. */
export function heuristicSpec(text: string, catalog: Catalog, puzzle: Puzzle, services: Services): HeuristicSpec {
  const [head, ...parts] = text.split(':').map((part) => part.trim());
  const heuristic = findHeuristic(catalog, head, parts);
  const parameters = parseParameters(head, parts, [heuristic, ...membersOf(heuristic)]);
  const setup = { parameters, services };
  checkCosts('heuristic', heuristic, puzzle);
  heuristic.check?.(puzzle, setup);
  const settings = Object.entries(parameters).map(([key, value]) => `${key}=${value}`);
  return { name: [head, ...settings.sort()].join(':'), heuristic, setup };
}

/** The copy keeps a heuristic that changes the goal from changing the auditor's. */
export async function prepareEstimator({ heuristic, setup }: HeuristicSpec, puzzle: Puzzle): Promise<Estimator> {
  return heuristic.prepare(withCosts(puzzle, puzzle.costModel), setup);
}

/** Gives the estimate for a state in a run of them, or throws what is wrong with the heuristic. */
export function stateReader(estimator: Estimator, puzzle: Puzzle): (tiles: Uint8Array, index: number) => number {
  const cells = puzzle.goal.length;
  const lent = new Uint8Array(cells);
  const neighbours = neighbourTable(puzzle);

  function disagree(updated: number, fresh: number): boolean {
    if (puzzle.costs) return !(Math.abs(updated - fresh) <= DRIFT * Math.max(1, fresh));
    // The searches take no fraction from `update`.
    return updated !== roundEstimate(fresh, puzzle) && roundEstimate(updated, puzzle) === updated;
  }

  function checkUpdates(before: number): void {
    const blank = lent.indexOf(0);
    for (let move = 0; move < MOVE_COUNT; move++) {
      const cell = neighbours[blank * MOVE_COUNT + move];
      if (cell < 0) continue;
      const tile = lent[cell];
      lent[blank] = tile;
      lent[cell] = 0;
      const updated = (estimator as Required<Estimator>).update(lent, before, tile, cell, blank);
      const fresh = estimator.estimate(lent);
      if (disagree(updated, fresh))
        throw new Error(
          `after the move ${MOVE_LETTERS[move]}, update() gives ${updated} but estimate() gives ${fresh}`,
        );
      lent[cell] = tile;
      lent[blank] = 0;
    }
  }

  return (tiles, index) => {
    const start = index * cells;
    for (let cell = 0; cell < cells; cell++) lent[cell] = tiles[start + cell];
    const given = estimator.estimate(lent);
    const value = roundEstimate(given, puzzle);
    if (estimator.update && value === given) checkUpdates(value);
    for (let cell = 0; cell < cells; cell++) {
      if (lent[cell] !== tiles[start + cell]) throw new Error('it changed the tiles, which are only lent to it');
    }
    return value;
  };
}

/** Runs the heuristic in this process. */
export async function estimateHere(spec: HeuristicSpec, puzzle: Puzzle, tiles: Uint8Array): Promise<Estimates> {
  const values = new Float64Array(tiles.length / puzzle.goal.length);
  const about = { name: spec.name, claimsConsistency: spec.heuristic.consistent === true };
  const read = stateReader(await prepareEstimator(spec, puzzle), puzzle);
  let done = 0;
  try {
    for (; done < values.length; done++) values[done] = read(tiles, done);
    return { ...about, values };
  } catch (error) {
    return { ...about, values: values.subarray(0, done), fault: { message: messageOf(error), onState: true } };
  }
}
