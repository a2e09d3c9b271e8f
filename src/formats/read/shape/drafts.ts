// Every form but tables, which need a library that is loaded only for them.
import { type Draft, LineError, type Origin } from '../draft.js';
import { changeInPieces } from '../scan/characters.js';
import { hasGoalLabel } from '../scan/labels.js';
import { LineScanner } from '../scan/lines.js';
import type { ReadOptions } from '../source.js';
import { type LaidOut, Layout } from './grids.js';
import { draftsOfPositions, isPositionList } from './positions.js';

export function draftsOfText(text: string, options: ReadOptions, origin: Origin): Iterable<Draft> {
  if (isPositionList(text)) return draftsOfPositions(text, options.size, origin.warn);
  const scanner = new LineScanner(spreadCharacters(joinColumn(text)), options, origin);
  const drafts = new Layout(scanner.lines(), options, origin).drafts();
  return hasGoalLabel(text) ? withLabelledGoals(drafts) : drafts;
}

/** One tile a line, perhaps after the size, becomes one line. */
function joinColumn(text: string): string {
  if (
    text.length > 5000 ||
    !/^\s*(\w{1,3}|[-.*])(\s*\n\s*(\w{1,3}|[-.*])){3,}\s*$/.test(text.replace(/ *\n\s*/g, '\n'))
  )
    return text;
  const words = text.trim().split(/\s+/);
  if (words.filter((word) => word.length === 1).length < 4) return text;
  const hasSize = Number(words[0]) ** 2 === words.length - 1;
  return hasSize ? `${words[0]}\n${words.slice(1).join(' ')}` : words.join(' ');
}

/** Rows with one character a tile, such as `412`, ` 53` and `786`, get commas. */
function spreadCharacters(text: string): string {
  const sample = text.slice(0, 2000).split('\n', 12);
  const rows = sample
    .map((line) => line.split('#')[0].trim())
    .filter((line) => line.length > 1 && !/\p{L}{2}/u.test(line));
  const width = Math.max(...rows.map((row) => row.length));
  const runs = rows.filter((row) => row.length === width && /^[\d_xb.*-]+$/i.test(row));
  if (rows.length < 2 || width > 5 || runs.length === 0) return text;
  // Four digits are a 2x2 board, unless they reach beyond 4.
  if (width > 3 && !runs.some((row) => (/[5-9]/.test(row) && width === 4) || /[6-9]/.test(row))) return text;
  if (rows.some((row) => !/^[\d_xb.*-]+( \d+)?$/i.test(row))) return text;
  const spread = (line: string): string => {
    const row = line.trim().length === width ? line.trim() : line.trimEnd().padEnd(width);
    const isHeading = line.trim().length < width - 1 || (width === 2 && line.length === 1);
    return isHeading || row.length > width ? line : [...row.replace(' ', '_')].join(',');
  };
  return changeInPieces(text, (piece) => piece.replace(/^[\d_xb.* -]+$/gim, spread));
}

/** A board labelled as the goal serves the boards after it if it comes first, and otherwise those before it. */
function* withLabelledGoals(drafts: Iterable<LaidOut>): Generator<Draft> {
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
