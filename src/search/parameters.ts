import { unknownName } from '../support/input-error.js';
import { parseWholeNumber } from '../support/numbers.js';
import type { Parameter } from './contract.js';

/** The first choice is the default. */
export function choiceParameter(key: string, choices: readonly string[], summary: string): Parameter {
  return {
    summary,
    default: choices[0],
    normalise(value) {
      if (!choices.includes(value)) throw unknownName(key, value, choices);
      return value;
    },
  };
}

export function wholeParameter(key: string, usual: number, most: number, summary: string): Parameter {
  return { summary, default: String(usual), normalise: (value) => String(parseWholeNumber(key, value, 1, most)) };
}
