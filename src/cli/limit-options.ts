import { type Command, Option } from 'commander';
import { ENGINE_CHOICES } from '../search/services.js';
import { InputError, quote } from '../support/input-error.js';
import { parseNumber, parseWholeNumber } from '../support/numbers.js';

const MOST_JOBS = 256;

/** Infinity stands for `none`, since commander turns a null value into an empty string. */
export function limitParser(flag: string, parse = parseNumber): (text: string) => number {
  return (text) => {
    if (text === 'none') return Infinity;
    if (Number(text) <= 0) throw new InputError(`${flag} must be above 0, not ${quote(text)}; "none" lifts the limit`);
    return parse(flag, text);
  };
}

/** `usual` words the command's defaults for its help. */
export function addLimitOptions(
  command: Command,
  usual: { time: string; nodes?: string; memory?: string; engine?: string },
): void {
  command
    .optionsGroup('Limits, for each board and strategy ("none" lifts one):')
    .option('--time-limit <seconds>', `search time (default: ${usual.time})`, limitParser('--time-limit'))
    .option(
      '--node-limit <expansions>',
      `nodes expanded (default: ${usual.nodes ?? 'none'})`,
      limitParser('--node-limit', parseWholeNumber),
    )
    .option(
      '--memory-limit <MiB>',
      `memory (default: ${usual.memory ?? "half of the machine's"})`,
      limitParser('--memory-limit'),
    )
    .optionsGroup('Running:')
    .option('--jobs <n>', 'boards solved at once (default: 1)', (text) =>
      parseWholeNumber('--jobs', text, 1, MOST_JOBS),
    )
    .addOption(
      new Option(
        '--engine <choice>',
        `plain gives every strategy its readable loop, so that times compare algorithms (default: ${usual.engine ?? 'fastest'})`,
      ).choices(ENGINE_CHOICES),
    );
}
