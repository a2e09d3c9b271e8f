import type { SolveRecord } from '../solving/record.js';

/** What `--engine` chooses among. A command or a plugin's strategy is the same under every flag. */
const CHOSEN = ['plain', 'batched', 'wasm'];

/** What made a solver's solutions or, without any, its other records. None if one of those does not say. */
export function enginesOf(records: readonly SolveRecord[]): string[] {
  const solved = records.filter(({ status }) => status === 'solved');
  const engines = new Set((solved.length > 0 ? solved : records).map(({ engine }) => engine));
  return engines.has(undefined) ? [] : ([...engines] as string[]).sort();
}

export const formatEngines = (engines: readonly string[]): string | null => engines.join('+') || null;

const differ = (sets: readonly string[][]): boolean =>
  new Set(sets.filter((engines) => engines.length > 0).map(formatEngines)).size > 1;

export const flagLevels = (sets: readonly string[][]): boolean =>
  differ(sets.map((engines) => engines.filter((engine) => CHOSEN.includes(engine))));

/** One line, from the engines of each solver whose time is shown. */
export function engineNote(sets: readonly string[][]): string | false {
  if (!differ(sets)) return false;
  const all = [...new Set(sets.flat())].sort();
  const others = all.filter((engine) => !CHOSEN.includes(engine));
  const remedy = !flagLevels(sets)
    ? 'no flag levels them'
    : `--engine plain levels ${others.length > 0 ? 'only the built-in ones' : 'them'}`;
  return `Times mix engines (${all.join(', ')}); ${remedy}.`;
}
