import { LARGEST_SIDE } from '../../../puzzle/puzzle.js';
import { type Draft, isWhole, MARK } from '../draft.js';
import type { Line } from '../scan/lines.js';

/** The grids that stand beside each other on the next lines, if there are such, and the number of those lines. */
export function sideBySide(peek: (index: number) => Line | undefined): { drafts: Draft[]; height: number } | undefined {
  const { draft, label, captions, row } = peek(0) as Line;
  const block = [row.cells];
  for (let line = peek(1); line && !line.gap && block.length < LARGEST_SIDE; line = peek(block.length)) {
    if (line.row.cells.length !== row.cells.length) break;
    block.push(line.row.cells);
  }
  if (block.every((cells) => isWhole(cells))) return undefined;
  for (let height = block.length; height > 1; height--) {
    // A column of empty cells only parts two grids.
    const top = block.slice(0, height);
    const rows = top.map((cells) => cells.filter((_, column) => top.some((other) => other[column] !== MARK)));
    for (let count = 2; count <= rows[0].length / 2; count++) {
      const columns = rows[0].length / count;
      if (!Number.isInteger(columns)) continue;
      const parts = Array.from({ length: count }, (_, at) =>
        rows.flatMap((cells) => cells.slice(at * columns, (at + 1) * columns)),
      );
      const whole = parts.filter((cells) => isWhole(cells, draft.blank)).length;
      // Of two squares one may be damaged, so that its fault can be named.
      if (whole < (count === 2 && columns === height && height > 2 ? 1 : count)) continue;
      const drafts = parts.map((cells, at) => ({
        ...draft,
        grid: { cells, columns },
        label: captions?.labels[at] ?? (at === 0 ? label : undefined),
      }));
      return { drafts, height };
    }
  }
  return undefined;
}
