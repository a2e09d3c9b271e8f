import type { Heuristic, Strategy } from '../search/contract.js';
import { unknownName } from '../support/input-error.js';
import { HEURISTICS } from './heuristics.js';
import { STRATEGIES } from './strategies.js';

/** The names that a spec may use: the built-in ones, and perhaps those of plugins. */
export interface Catalog {
  strategies: readonly Strategy[];
  heuristics: readonly Heuristic[];
}

export const BUILT_IN: Catalog = {
  strategies: STRATEGIES.map((entry) => entry.strategy),
  heuristics: HEURISTICS.map((entry) => entry.heuristic),
};

export function findByName<Item extends { name: string }>(kind: string, items: readonly Item[], name: string): Item {
  const found = items.find((item) => item.name === name);
  if (found) return found;
  throw unknownName(
    kind,
    name,
    items.map((item) => item.name),
  );
}
