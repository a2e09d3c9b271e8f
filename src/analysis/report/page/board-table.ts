import { element } from '../../../support/element.js';
import { formatCount, formatDuration } from '../../../support/numbers.js';
import type { BoardCell, BoardList } from '../board-list.js';

const PAGE_ROWS = 25;
const BOARD_COLUMNS = ['Id', 'Board', 'Optimum'];
const collator = new Intl.Collator('en', { numeric: true });

/** Numbers come before words such as "time limit", and empty cells are last in either direction. */
function compareCells(first: BoardCell, second: BoardCell, direction: number): number {
  if (first === null || second === null) return Number(first === null) - Number(second === null);
  if (typeof first === 'number') return direction * (typeof second === 'number' ? first - second : -1);
  return direction * (typeof second === 'number' ? 1 : collator.compare(first, second));
}

function cellOf(cell: BoardCell, column: number): HTMLElement {
  const isAnswer = column >= BOARD_COLUMNS.length;
  const format = isAnswer && column % 3 === 2 ? formatDuration : Number.isInteger(cell) ? formatCount : String;
  const text = typeof cell === 'number' ? format(cell) : (cell ?? '-');
  const failed = isAnswer && /^(wrong|crashed|unreadable)/.test(text);
  const content = column === 0 ? element('span', { className: 'name' }, text) : text;
  return element('td', { className: column < 2 ? 'left' : failed ? 'right wrong' : 'right' }, content);
}

/** Shows a page at a time, so that a hundred thousand boards sort at once. */
export function boardTable({ solvers, amount, rows }: BoardList): HTMLElement[] {
  const solverColumns = [amount, 'Generated', 'Time'];
  let shown = rows;
  let page = 0;
  let sorted = { column: -1, direction: 1 };
  const body = element('tbody');
  const status = element('span', { role: 'status' });
  const previous = element('button', { onclick: () => show(page - 1) }, 'Previous');
  const next = element('button', { onclick: () => show(page + 1) }, 'Next');
  const filter = element('input', { type: 'search', placeholder: 'an id, tiles, "wrong", "limit"', oninput: select });

  function show(wanted: number): void {
    page = wanted;
    const start = page * PAGE_ROWS;
    const end = Math.min(shown.length, start + PAGE_ROWS);
    body.replaceChildren(...shown.slice(start, end).map((row) => element('tr', {}, ...row.map(cellOf))));
    status.textContent =
      end === 0 ? 'No boards' : `${formatCount(start + 1)} to ${formatCount(end)} of ${formatCount(shown.length)}`;
    previous.disabled = page === 0;
    next.disabled = end === shown.length;
  }

  function select(): void {
    const wanted = filter.value.trim().toLowerCase();
    const { column, direction } = sorted;
    shown = rows.filter((row) => row.some((cell) => typeof cell === 'string' && cell.toLowerCase().includes(wanted)));
    if (column >= 0) shown.sort((first, second) => compareCells(first[column], second[column], direction));
    show(0);
  }

  function sortBy(column: number): void {
    sorted = { column, direction: sorted.column === column ? -sorted.direction : 1 };
    for (const head of heads) head.ariaSort = null;
    heads[column].ariaSort = sorted.direction === 1 ? 'ascending' : 'descending';
    select();
  }

  const heads = [...BOARD_COLUMNS, ...solvers.flatMap(() => solverColumns)].map((title, column) =>
    element(
      'th',
      { scope: 'col', className: column < 2 ? 'left' : 'right' },
      element('button', { onclick: () => sortBy(column) }, title),
    ),
  );
  const groups = solvers.map((name) => element('th', { colSpan: solverColumns.length, className: 'group' }, name));
  const head = element(
    'thead',
    {},
    element('tr', {}, element('td', { colSpan: BOARD_COLUMNS.length }), ...groups),
    element('tr', {}, ...heads),
  );
  show(0);
  return [
    element('p', { className: 'controls' }, element('label', {}, 'Find ', filter), previous, next, status),
    element('div', { className: 'scroll' }, element('table', {}, head, body)),
  ];
}
