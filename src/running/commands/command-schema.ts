// Loads zod, so whatever `solve` needs takes only the type from here.
import { z } from 'zod';
import { MOVE_NOTATIONS } from '../../formats/moves.js';
import { SOLVER_FORMATS } from './protocol.js';

/**
 * The keys of a solver command, in a file of solvers, an experiment and a stored run. Stored runs must stay readable,
 * so a new key is optional. `text` is what the file accepts as text, and `cwd` says where its folders are taken from.
 */
export function commandShape(text = z.string(), cwd = 'Relative to this file (default: its folder)') {
  return {
    name: text,
    command: text.describe('Run through the shell'),
    cwd: text.describe(cwd).optional(),
    input: z.enum(SOLVER_FORMATS).optional(),
    output: z.enum(SOLVER_FORMATS).optional(),
    moves: z.enum(MOVE_NOTATIONS).optional(),
    keepAlive: z.boolean().optional(),
  };
}

/** A program in any language. Its `cwd` is absolute while running, and relative in a stored run. */
export type CommandSolver = z.infer<z.ZodObject<ReturnType<typeof commandShape>>>;

export const COMMAND_KEYS = Object.keys(commandShape()) as (keyof CommandSolver)[];
