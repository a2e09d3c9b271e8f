import type { BoardRequest } from '../node/select-boards.js';

type Key = keyof BoardRequest;

const SEEDED: readonly Key[] = ['count', 'seed', 'depth'];
/** A flag also displaces the options that choose boards in another way. */
const DISPLACES: Readonly<Record<Key, readonly Key[]>> = {
  file: ['suite', 'size', 'all', ...SEEDED],
  suite: ['file', 'size', 'all', 'blank', ...SEEDED],
  size: ['suite'],
  all: ['file', 'suite', ...SEEDED],
  count: ['file', 'suite', 'all'],
  seed: ['file', 'suite', 'all'],
  depth: ['file', 'suite', 'all'],
  goal: [],
  blank: [],
};

export function overrideBoards(experiment: BoardRequest, flags: BoardRequest): BoardRequest {
  const displaced = new Set<string>((Object.keys(flags) as Key[]).flatMap((key) => DISPLACES[key]));
  return { ...Object.fromEntries(Object.entries(experiment).filter(([key]) => !displaced.has(key))), ...flags };
}
