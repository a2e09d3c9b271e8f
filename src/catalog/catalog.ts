import { maximum, maximumOf, memberNames, membersOf } from '../heuristics/maximum.js';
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

/** A plugin may take any other built-in name, since it may have had that name first. These lists never grow. */
const RESERVED: Record<keyof Catalog, readonly string[]> = {
  strategies: 'bfs bibfs astar idastar auto iddfs rbfs epeastar mm nbs baestar wastar greedy beam constructive'.split(
    ' ',
  ),
  heuristics: 'misplaced manhattan linear-conflict walking-distance pdb pdb-5-5-5 pdb-6-6-3 pdb-7-8 pdb-6-6-6-6'.split(
    ' ',
  ),
};

export function isReserved(list: keyof Catalog, name: string): boolean {
  return RESERVED[list].includes(name);
}

/** What plugins have put into a catalog. */
export function addedTo({ strategies, heuristics }: Catalog): Catalog {
  return {
    strategies: strategies.filter((strategy) => !BUILT_IN.strategies.includes(strategy)),
    heuristics: heuristics.filter((heuristic) => !BUILT_IN.heuristics.includes(heuristic)),
  };
}

/** A note for each built-in whose name a plugin has taken. */
export function takenNameNotes(added: Record<keyof Catalog, readonly { name: string }[]>): string[] {
  return (['strategies', 'heuristics'] as const).flatMap((list) =>
    added[list]
      .filter(({ name }) => BUILT_IN[list].some((builtIn) => builtIn.name === name))
      .map(({ name }) => `A plugin's ${name} takes the place of the built-in one. Rename it to use both.`),
  );
}

export function findByName<Item extends { name: string }>(kind: string, items: readonly Item[], name: string): Item {
  const found = items.find((item) => item.name === name);
  if (found) return found;
  throw unknownName(
    kind,
    name,
    items.map((item) => item.name),
  );
}

/** `settings` are the spec's `key=value` parts, which tell `max` what it is the maximum of. */
export function findHeuristic({ heuristics }: Catalog, name: string, settings: readonly string[]): Heuristic {
  const found = findByName('heuristic', heuristics, name);
  const members = settings.map((setting) => /^of\s*=\s*(.+)$/s.exec(setting)?.[1]).find(Boolean);
  if (found !== maximum || members === undefined) return found;
  return maximumOf(memberNames(members).map((member) => findByName('heuristic', heuristics, member)));
}

/** No user's code takes part in it. */
export function isBuiltInHeuristic(heuristic: Heuristic): boolean {
  return membersOf(heuristic).every((member) => BUILT_IN.heuristics.includes(member));
}
