import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fitNames, textWidth } from '../../../src/analysis/report/names.js';

const around = (middle) => `${'a'.repeat(80)}${middle}${'z'.repeat(80)}`;

test('long names keep the part in which they differ', () => {
  expect(fitNames([around('first'), around('other'), 'bfs'], 300)).toEqual([
    expect.stringMatching(/^a+…a+firstz+…z+$/),
    expect.stringMatching(/^a+…a+otherz+…z+$/),
    'bfs',
  ]);
});

test('different names stay different, and fit', () => {
  const name = fc
    .array(fc.constantFrom('a'.repeat(40), '漢'.repeat(20), 'b', '😀'), { maxLength: 8 })
    .map((parts) => parts.join(''));
  fc.assert(
    fc.property(fc.uniqueArray(name, { minLength: 2 }), (names) => {
      const fitted = fitNames(names, 200);
      expect(new Set(fitted).size).toBe(names.length);
      expect(Math.max(...fitted.map(textWidth))).toBeLessThan(200.001);
    }),
    { seed: 1 },
  );
});
