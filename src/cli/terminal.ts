import { inChunks } from '../support/chunks.js';
import { printable } from '../support/input-error.js';

export const EXIT = { done: 0, failed: 1, badInput: 2, noAnswer: 3, interrupted: 130 } as const;
export const EXIT_AFTER = {
  pass: EXIT.done,
  fail: EXIT.failed,
  undecided: EXIT.noAnswer,
  interrupted: EXIT.interrupted,
};

const COLOURS = { bold: 1, dim: 2, red: 31, green: 32, yellow: 33 } as const;
let statusShown = false;

export function paint(style: keyof typeof COLOURS, text: string, stream: NodeJS.WriteStream = process.stdout): string {
  const coloured = stream.isTTY && !process.env.NO_COLOR && process.env.TERM !== 'dumb';
  return coloured ? `\x1b[${COLOURS[style]}m${text}\x1b[0m` : text;
}

/** A pipe has no width unless COLUMNS gives it one. */
export function outputWidth(): number {
  return (process.stdout.isTTY && process.stdout.columns) || Number(process.env.COLUMNS) || Infinity;
}

export function showsStatus(): boolean {
  return Boolean(process.stderr.isTTY) && process.env.TERM !== 'dumb';
}

/** Replaces the one line of progress. A pipe gets none. */
export function showStatus(text: string): void {
  if (!showsStatus()) return;
  process.stderr.write(`\r\x1b[K${printable(text).slice(0, (process.stderr.columns || 80) - 1)}`);
  statusShown = true;
}

export function clearStatus(): void {
  if (statusShown) process.stderr.write('\r\x1b[K');
  statusShown = false;
}

/** JSON leaves these raw, though they steer a terminal. No output means them, and their escapes are JSON too. */
const STEERING = /[\u007f-\u009f\u202a-\u202e\u2066-\u2069]/g;

/** A result. The caller makes users' text `printable`. */
export function print(text = ''): void {
  if (process.stdout.isTTY) clearStatus();
  process.stdout.write(`${text.replace(STEERING, printable)}\n`);
}

/** Many lines, in large writes that wait for a slow reader. */
export async function printLines(lines: Iterable<string>): Promise<void> {
  for (const chunk of inChunks(lines, '\n'))
    await new Promise((resolve) => process.stdout.write(chunk.replace(STEERING, printable), resolve));
}

export function note(message: string): void {
  clearStatus();
  process.stderr.write(`${message.split('\n').map(printable).join('\n')}\n`);
}

export function warn(message: string): void {
  note(`warning: ${message}`);
}
