import { expect, test } from 'vitest';
import { InputError, printable, quote, unknownName } from '../../src/support/input-error.js';
import { formatBytes, formatCount, formatDuration, parseNumber, parseWholeNumber } from '../../src/support/numbers.js';

test('1e6 is a million', () => {
  expect(parseWholeNumber('--count', '1e6')).toBe(1_000_000);
});

test.each(['', ' ', 'ten', '0x10', 'Infinity', 'NaN', '1e999', '5s', '-1', '1,000'])('%j is no number', (text) => {
  expect(() => parseNumber('--time-limit', text)).toThrow(InputError);
  expect(() => parseWholeNumber('--count', text)).toThrow('--count must be a whole number');
});

test.each([
  [formatCount, 999, '999'],
  [formatCount, 1234567.6, '1,234,568'],
  [formatDuration, 0.0042, '4.20 µs'],
  [formatDuration, 0.9996, '1.00 ms'],
  [formatDuration, 99.96, '100 ms'],
  [formatDuration, 999.6, '1.00 s'],
  [formatDuration, 600_000, '10.0 min'],
  [formatDuration, 9_000_000, '2.50 h'],
  [formatBytes, 1500, '2 KiB'],
  [formatBytes, 3 * 2 ** 29, '1.50 GiB'],
])('%o writes %d as %s', (format, value, text) => {
  expect(format(value)).toBe(text);
});

test('control characters cannot reach a terminal', () => {
  expect(printable('é\x1b[2J\u202e')).toBe('é\\u001b[2J\\u202e');
});

test('a long text is cut short when quoted', () => {
  expect(quote('x'.repeat(500))).toBe(`"${'x'.repeat(57)}..."`);
});

test('the nearest name is offered only when it is near', () => {
  expect(unknownName('strategy', 'IDAstr', ['bfs', 'idastar']).message).toContain('Did you mean "idastar"?');
  expect(unknownName('strategy', 'quicksort', ['bfs', 'idastar']).message).not.toContain('Did you mean');
});
