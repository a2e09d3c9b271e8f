// The line of stages from a text to its drafts.

import type { Draft, Label } from '../draft.js';
import { joinColumn, spreadCharacters } from '../scan/characters.js';
import { hasGoalLabel, splitLastLabel } from '../scan/labels.js';
import { LineScanner } from '../scan/lines.js';
import { LineError, type Source } from '../source.js';
import { GridFinder } from './grids.js';
import { draftsOfPositions, isPositionList } from './positions.js';

/** The reader in table.ts, which is passed in so that a caller can put off loading its library. */
export type TableShaper = (text: string, opening: string[], source: Source, add: (draft: Draft) => void) => boolean;

const openingOf = (text: string): string[] => text.slice(0, 100_000).split('\n', 200);

/** A cheap test, which spares most files the loading of the library for tables. */
export function mayBeTable(text: string): boolean {
  const content = openingOf(text).filter((line) => line.trim() && !line.trimStart().startsWith('#'));
  return !/^\s*[[{(]/.test(content[0] ?? '') && content.some((line) => /[\t,;|]/.test(line));
}

/** Every form. */
export function shapeFile(text: string, source: Source, add: (draft: Draft) => void, shapeTable?: TableShaper): void {
  if (mayBeTable(text) && shapeTable?.(text, openingOf(text), source, add)) return;
  for (const draft of shapeText(text, source)) add(draft);
}

/** Every form but tables. */
export function shapeText(text: string, source: Source): Iterable<Draft> {
  if (isPositionList(text)) return draftsOfPositions(text, source);
  // A text that ends with a label has each label below its board.
  const foot = text.trimEnd().lastIndexOf('\n') + 1;
  const { label, rest } = splitLastLabel(text.slice(foot, foot + 100));
  const below = foot > 0 && !rest.trim() && text.length - foot < 100 ? label : undefined;
  const lines = new LineScanner(spreadCharacters(joinColumn(below ? text.slice(0, foot) : text)), source).lines();
  const found = new GridFinder(lines, source, /\b0+\b/.test(text)).drafts();
  const drafts = below ? withLabelsBelow([...found], below) : found;
  return hasGoalLabel(text) ? withLabelledGoals(drafts) : drafts;
}

/** The scanner has given each label to the board after it. */
function withLabelsBelow(drafts: readonly Draft[], last: Label): Draft[] {
  const odd = drafts.find(({ label }, at) => (at === 0) !== (label === undefined));
  if (odd) throw new LineError(odd.line, 'the text ends with a label: put one below every board, or all above');
  return drafts.map((draft, at) => ({ ...draft, label: drafts[at + 1]?.label ?? last }));
}

/** A board labelled as the goal serves the boards after it if it comes first, and otherwise those before it. */
function* withLabelledGoals(drafts: Iterable<Draft>): Generator<Draft> {
  let waiting: Draft[] = [];
  let leading: Draft['goal'];
  let leads: boolean | undefined;
  let unused: Draft | undefined;
  for (const draft of drafts) {
    if (draft.label?.role !== 'goal') {
      unused = undefined;
      if (leads) yield { ...draft, goal: leading };
      else waiting.push(draft);
      continue;
    }
    leads ??= waiting.length === 0;
    if (unused || (!leads && waiting.length === 0)) throw new LineError(draft.line, 'this goal follows another goal');
    const goal = draft.grid.cells.length > 0 ? draft.grid : draft.goal;
    if (leads) [leading, unused] = [goal, draft];
    for (const board of waiting) yield { ...board, goal };
    waiting = [];
  }
  if (unused) throw new LineError(unused.line, 'no board follows this goal');
  if (leads === false && waiting.length > 0)
    throw new LineError(waiting[0].line, 'no goal follows this board, as one does the others');
  yield* waiting;
}
