import { dirname, resolve } from 'node:path';
import { z } from 'zod';
import { type BoardOption, type BoardRequest, boardRequestOf, LONGEST_WALK } from '../boards/board-request.js';
import { describeIssue, readJson } from '../node/json-input.js';
import { MOST_BOARDS } from '../puzzle/board.js';
import { COST_MODELS } from '../puzzle/costs.js';
import { commandShape } from '../running/commands/command-schema.js';
import type { SolverRequest } from '../running/planned-solver.js';
import { ENGINE_CHOICES, type EngineChoice } from '../search/services.js';
import type { RunLimits } from '../solving/run-limits.js';
import { InputError, printable, unknownName } from '../support/input-error.js';

/** Strict, since a misspelt key would silently change what is measured. */
function section<Shape extends z.ZodRawShape>(shape: Shape): z.ZodObject<Shape, z.core.$strict> {
  return z.strictObject(shape, {
    error: (issue) =>
      issue.code === 'unrecognized_keys' ? unknownName('key', issue.keys[0], Object.keys(shape)).message : undefined,
  });
}

const DEPTH_FORMS = 'expected a whole number, or a range such as "10-20"';
const text = z.string().min(1);
const path = text.describe('Relative to this file');

export const experimentSchema = section({
  $schema: z.string(),
  description: z.string().describe('For readers of this file'),
  boards: section({
    file: path,
    suite: text,
    size: text.describe('Rows x columns, such as 4x4'),
    all: z.boolean(),
    count: z.int().min(1).max(MOST_BOARDS),
    seed: z.union([z.string(), z.int()], 'expected text or a whole number'),
    depth: z.union([z.int().min(0), z.string().regex(/^\d+-\d+$/, DEPTH_FORMS)], DEPTH_FORMS),
    walk: z.int().min(0).max(LONGEST_WALK),
    ids: z.union([text, z.array(z.union([text, z.int()])).min(1)], 'expected a list of ids'),
    goal: text.describe('blank-last, blank-first, spiral, or a board'),
    blank: z.int().min(0).max(256),
    pairs: z.boolean(),
    byColumn: z.boolean(),
    cost: z.enum(COST_MODELS).describe('What moving a tile costs'),
  } satisfies Record<BoardOption, z.ZodType>).partial(),
  strategies: z.array(text.describe('name[:heuristic][:key=value]...')),
  plugins: z.array(path),
  solvers: z.array(section(commandShape(text))),
  limits: section({
    timeLimit: z.number().positive().nullable().describe('Seconds; null lifts it'),
    nodeLimit: z.int().positive().nullable().describe('Expansions; null lifts it'),
    memoryLimit: z.number().positive().nullable().describe('MiB; null lifts it'),
  }).partial(),
  engine: z.enum(ENGINE_CHOICES),
  jobs: z.int().min(1).max(256),
  against: text.describe('The strategy or solver that ratios are taken against'),
})
  .partial()
  .meta({ title: 'A tilebench experiment' });

/** With absolute paths. What the file leaves out is absent. */
export interface ExperimentFile {
  boards: BoardRequest;
  solvers: SolverRequest;
  limits: Partial<RunLimits>;
  engine?: EngineChoice;
  jobs?: number;
  against?: string;
}

export async function readExperimentFile(file: string): Promise<ExperimentFile> {
  const json = await readJson(file);
  if (Object.hasOwn(json ?? {}, 'formatVersion'))
    throw new InputError(`${printable(file)} is the manifest of a stored run; give its folder to repeat that run`);
  const { data, error } = experimentSchema.safeParse(json);
  if (error) throw new InputError(`${printable(file)}: ${describeIssue(error.issues[0])}`);
  const beside = (relative: string): string => resolve(dirname(file), relative);
  const { strategies, plugins = [], solvers = [], limits = {}, engine, jobs } = data;
  const { file: boardFile, seed, ...boards } = data.boards ?? {};
  return {
    boards: {
      ...boardRequestOf(boards),
      ...(boardFile && { file: boardFile === '-' ? boardFile : beside(boardFile) }),
      ...(seed !== undefined && { seed: String(seed) }),
    },
    solvers: {
      ...(strategies && { strategies }),
      ...(plugins.length > 0 && { plugins: plugins.map(beside) }),
      ...(solvers.length > 0 && { commands: solvers.map((solver) => ({ ...solver, cwd: beside(solver.cwd ?? '.') })) }),
    },
    limits,
    engine,
    jobs,
    against: data.against,
  };
}
