// The words that people put before a board: "Goal:", "start =", "Puzzle 3", "easy:", "12)".
import type { Label } from '../draft.js';
import { wholeGrid } from './one-board.js';

function rolePattern(names: string): RegExp {
  const noun = 'state|board|position|config(uration)?|tiles|grid|matrix|puzzle';
  return new RegExp(`^((the|my)[ _]?)?(${names})([ _-]?(${noun}))?( is)?$`, 'i');
}

const GOAL = rolePattern('goal([ _]?\\d{1,4})?|target|final|end');
const START = rolePattern('start(ing)?|initial|input|tiles|board|puzzle|state');
/** The variable in `int goal[3][3]`, `int[][] goal`, `vector<int> goal`, `export const goal` or `self.goal`. */
const DECLARED = /\b(\w+)(?:\[\w*\])+$|(?:[\]>] +|\b(?:const|let|var|val|auto) +|\b(?:self|this)\.)(\w+)$/;
const NUMBERED = /^(board|puzzle|case|test|instance|problem)[ _-]?#?\d+$/i;
const BEFORE_COLON = /^\s*(\p{L}[^:=,;"'(){}#]{0,60})[:=][,;]?/u;
const LIST_NUMBER = /^\s*(\d+)(?::(?!\d+:)|\)|\.(?=\s))/;
const BRACKETED = String.raw`[[(<](?!none|null|nil|blank)(\p{L}{2}[\p{L} _#-]{0,40}\d{0,4})[\])>]`;
const BRACKETS_FIRST = new RegExp(`^\\s*${BRACKETED}:?`, 'iu');
const LAST = new RegExp(`(?:${BRACKETED}|(?<![^\\s,;])(?:<-+ *)?(\\p{L}[\\p{L} ]{2,30}))[\\s,;]*$`, 'iu');
/** In Prolog, `goal([1, 2, 3, 0]).` */
const FACT = /^\s*([a-z]\w*)(?=\((?:.*\)\.\s*(?:%.*)?$))/;
const NAME_BEFORE_TILES = /^\s*(?!none|null|nil|blank|[xb][\d.]+\b)(\p{L}[\p{L}\d_.-]+)(?=[\s,;]+\d)[,;]?/iu;

const DATE = /\b(\d{4}([-./])\d\d?\2\d\d?|\d\d?([-./])\d\d?\3\d{4})|\d\d:\d\d(:\d\d)?/g;

/**
 * A `#` starts a comment, except in a label such as "Puzzle #3" and in a spreadsheet's error such as `#DIV/0!`.
 * Markdown's fences and Excel's `sep=;` line say nothing of boards either.
 */
export const COMMENT =
  /#(?<!\b(?:board|puzzle|case|test|instance|problem) #)(?!DIV\/0!|N\/A|(?:REF|VALUE|NUM)!|NAME\?)|^\s*(\/\/|%|```|"?sep=)|\s\/\/\s/i;

export function isCommentRow(text: string): boolean {
  return text.replace(/^[\s"]+/, '').search(COMMENT) === 0;
}

export function hasGoalLabel(text: string): boolean {
  if (!/goal|target|final|end/i.test(text)) return false;
  return /^([^\n\d#{]{0,20}|[ \t]*[a-z][^\n:=,]{0,60}|[^\n#{]*\d[ \t,;([<-]+)(goal|target|final|end)/im.test(text);
}

function labelOf(text: string): Label {
  const declared = DECLARED.exec(text.trim());
  const name = declared ? (declared[1] ?? declared[2]) : text.trim();
  return GOAL.test(name) ? { role: 'goal' } : START.test(name) ? { role: 'start' } : { role: 'id', id: name };
}

function roleOf(text: string): Label | undefined {
  const label = labelOf(text);
  return label.role === 'id' ? undefined : label;
}

/** A label that ends the text: any name in brackets, or a bare word for the start or the goal. */
export function splitLastLabel(text: string): { label?: Label; rest: string } {
  const match = LAST.exec(text);
  const label = match && (match[1] ? labelOf(match[1]) : roleOf(match[2]));
  return label ? { label, rest: text.slice(0, match.index) } : { rest: text };
}

/** The labels in a line such as `Start    Goal`, above grids that stand side by side. */
export function captionsOf(text: string): Label[] | undefined {
  const names = text.split(/\s\s|\t|[^\p{L}\d _]| (?=goal|target|final|start|initial)/iu).filter((name) => name.trim());
  const labels = names.flatMap((name) => roleOf(name) ?? []);
  return labels.length === 2 && names.length === 2 && labels[0].role !== labels[1].role ? labels : undefined;
}

export function splitLabel(text: string): { label?: Label; rest: string } {
  const alone = /\p{L}/u.test(text) && text.replace(/["\s,;:]+/g, ' ').trim();
  if (alone && [GOAL, START, NUMBERED].some((name) => name.test(alone))) return { label: labelOf(alone), rest: '' };
  const fact = FACT.exec(text);
  if (fact) return { label: roleOf(fact[1]), rest: text.slice(fact[0].length) };
  const match =
    BRACKETS_FIRST.exec(text) ?? BEFORE_COLON.exec(text) ?? LIST_NUMBER.exec(text) ?? NAME_BEFORE_TILES.exec(text);
  return match ? { label: labelOf(match[1]), rest: text.slice(match[0].length) } : { rest: text };
}

/** A bare number before a board whose own form shows where it starts: `7 4 1 2/0 5 3/7 8 6` or `7 412053786`. */
export function splitNumber(text: string, blank: number | undefined): { label: Label; rest: string } | undefined {
  const match = /^\s*(\d{1,8})\s+(\S+\s[^/]*\/.*|\w{9}\s*)$/.exec(text);
  return match && wholeGrid(match[2], blank) ? { label: { role: 'id', id: match[1] }, rest: match[2] } : undefined;
}

/** Words, with too few numbers among them to be a damaged board. */
export function isTitle(text: string): boolean {
  if (/^\W*([a-z]\w{0,7}["\s]*[,;\t]["\s]*){2,}[a-z]\w{0,7}\W*$/i.test(text) && !/\d{4}/.test(text)) return true;
  const undated = text.replace(DATE, '');
  if (!/\p{L}{2}/u.test(text.replace(/none|null/gi, '')) || /^\W*\d+\W+\d+\W+\d/.test(undated)) return false;
  const numbers = undated.replace(/\p{L}\d{1,3}\b/gu, '').match(/\d+/g) ?? [];
  return numbers.length < 4 && numbers.every((number) => number.length < 5);
}
