// Loads zod, so whatever `solve` needs takes only the type from here.
import { z } from 'zod';
import { MOVE_NOTATIONS } from '../../formats/moves.js';
import { INPUT_FORMS, OUTPUT_FORMS } from './forms.js';

const PROMISES = 'must be "optimal", "legal" or a number of at least 1';
const promise = z.union([z.enum(['optimal', 'legal']), z.number().min(1, PROMISES)], PROMISES);

/**
 * The keys of a solver command, in a file of solvers, an experiment and a stored run. Stored runs must stay readable,
 * so a new key is optional. `text` is what the file accepts as text, and `cwd` says where its folders are taken from.
 */
export function commandShape(text = z.string(), cwd = 'Relative to this file (default: its folder)') {
  return {
    name: text,
    command: text.describe('Run through the shell'),
    cwd: text.describe(cwd).optional(),
    input: z.enum(INPUT_FORMS).optional(),
    output: z.enum(OUTPUT_FORMS).optional(),
    moves: z.enum(MOVE_NOTATIONS).optional(),
    keepAlive: z.boolean().optional(),
    promise: promise.describe('Shortest solutions, any, or at most this many times the shortest').optional(),
    stdin: z.string('must be text').describe('A template of the input, in place of "input"').optional(),
    blank: z.string('must be text').describe('How the program writes the blank').optional(),
    answerFile: text.describe('The file in its working folder to which it writes its answer').optional(),
    answer: text.describe('A regular expression: the answer is the first group of its last match').optional(),
    unsolvable: text.describe('A regular expression: a match on either stream means "unsolvable"').optional(),
    letters: text.describe('Its letters for up, left, right and down').optional(),
    reversed: z.boolean().describe('It lists the moves or boards last first').optional(),
  };
}

/** A program in any language. Its `cwd` is absolute while running, and relative in a stored run. */
export type CommandSolver = z.infer<z.ZodObject<ReturnType<typeof commandShape>>>;

export const COMMAND_KEYS = Object.keys(commandShape()) as (keyof CommandSolver)[];
