import { InputError, quote } from './input-error.js';

// Number() alone would accept '', '0x10' and 'Infinity'; parseInt would read 1e6 as 1.
function decimal(text: string): number {
  return /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i.test(text.trim()) ? Number(text) : Number.NaN;
}

export function parseWholeNumber(what: string, text: string, least = 0, most = Number.MAX_SAFE_INTEGER): number {
  const value = decimal(text);
  if (Number.isInteger(value) && value >= least && value <= most) return value;
  const range = most === Number.MAX_SAFE_INTEGER ? `of at least ${least}` : `from ${least} to ${most}`;
  throw new InputError(`${what} must be a whole number ${range}, not ${quote(text)}`);
}

export function parseNumber(what: string, text: string, least = 0): number {
  const value = decimal(text);
  if (Number.isFinite(value) && value >= least) return value;
  throw new InputError(`${what} must be a number of at least ${least}, not ${quote(text)}`);
}

/** Thousands separators without Intl, whose first use costs more than solving a small board. */
export function formatCount(count: number): string {
  return String(Math.round(count)).replace(/\B(?=(\d{3})+$)/g, ',');
}

function significant(value: number): string {
  return value >= 99.95 ? formatCount(value) : value.toPrecision(3);
}

export function formatBytes(bytes: number): string {
  if (bytes < 2 ** 20) return `${Math.ceil(bytes / 2 ** 10)} KiB`;
  return bytes < 2 ** 30 ? `${significant(bytes / 2 ** 20)} MiB` : `${significant(bytes / 2 ** 30)} GiB`;
}

export function formatDuration(milliseconds: number): string {
  if (milliseconds < 0.9995) return `${significant(milliseconds * 1000)} µs`;
  if (milliseconds < 999.5) return `${significant(milliseconds)} ms`;
  if (milliseconds < 300_000) return `${significant(milliseconds / 1000)} s`;
  return milliseconds < 7_200_000
    ? `${significant(milliseconds / 60_000)} min`
    : `${significant(milliseconds / 3_600_000)} h`;
}

export function plural(count: number, noun: string): string {
  return `${formatCount(count)} ${noun}${count === 1 ? '' : 's'}`;
}
