// The line of stages from a text to its drafts.

import type { Draft } from '../draft.js';
import { joinColumn, spreadCharacters } from '../scan/characters.js';
import { hasGoalLabel } from '../scan/labels.js';
import { LineScanner } from '../scan/lines.js';
import { LineError, type Source } from '../source.js';
import { GridFinder } from './grids.js';
import { draftsOfPositions, isPositionList } from './positions.js';

/** Every form. A cheap test spares most files the loading of the library for tables. */
export async function shapeFile(text: string, source: Source, add: (draft: Draft) => void): Promise<void> {
  const opening = text.slice(0, 100_000).split('\n', 200);
  const content = opening.filter((line) => line.trim() && !line.trimStart().startsWith('#'));
  const mayBeTable = !/^\s*[[{(]/.test(content[0] ?? '') && content.some((line) => /[\t,;|]/.test(line));
  if (mayBeTable && (await import('./table.js')).shapeTable(text, opening, source, add)) return;
  for (const draft of shapeText(text, source)) add(draft);
}

/** Every form but tables. */
export function shapeText(text: string, source: Source): Iterable<Draft> {
  if (isPositionList(text)) return draftsOfPositions(text, source);
  const lines = new LineScanner(spreadCharacters(joinColumn(text)), source).lines();
  const drafts = new GridFinder(lines, source).drafts();
  return hasGoalLabel(text) ? withLabelledGoals(drafts) : drafts;
}

/** A board labelled as the goal serves the boards after it if it comes first, and otherwise those before it. */
function* withLabelledGoals(drafts: Iterable<Draft>): Generator<Draft> {
  let waiting: Draft[] = [];
  let leading: Draft['goal'];
  let leads: boolean | undefined;
  let unused: Draft | undefined;
  for (const draft of drafts) {
    if (!draft.isGoal) {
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
