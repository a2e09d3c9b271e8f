// The stored format. Every later release must read what these schemas accept: add optional fields, and change nothing.
import { z } from 'zod';
import { COST_MODELS } from '../../puzzle/costs.js';
import { commandShape } from '../../running/commands/command-schema.js';
import { ENGINE_CHOICES } from '../../search/services.js';
import { MOST_SHARDS } from '../shard.js';
import { FORMAT_VERSIONS } from './format-version.js';

const tiles = z.string().describe('Rows split by "/", tiles by spaces, 0 for the blank');
const amount = z.number().min(0);
const costModel = z.enum(COST_MODELS).exclude(['unit']).optional().describe('Absent under unit costs');
const limit = z.number().positive().nullable();
const limits = z.looseObject({ timeLimit: limit, nodeLimit: limit, memoryLimit: limit });

const environment = {
  startedAt: z.string().describe('An ISO 8601 time'),
  versions: z.looseObject({ tilebench: z.string(), node: z.string() }),
  machine: z.looseObject({
    cpu: z.string(),
    cores: amount,
    memoryBytes: amount,
    platform: z.string(),
    architecture: z.string(),
  }),
  jobs: z.int().min(1),
  oneThread: z
    .literal(true)
    .optional()
    .describe('The strategies shared the thread of a program that called the library'),
};

const solver = z.looseObject({
  name: z.string().describe('The "strategy" of its records'),
  optimal: z.boolean(),
  lengthFactor: z.number().nullable().describe('Its solutions are at most this many times the shortest'),
  deterministic: z.boolean(),
  builtIn: z.boolean(),
  command: z.looseObject(commandShape(z.string(), 'Relative to the working directory')).optional(),
});

const board = z.looseObject({
  id: z.string(),
  board: tiles,
  goal: z.int().min(0).describe('An index into "goals"'),
  optimal: z.int().min(-1).optional().describe('The stated shortest length; -1 for unsolvable'),
  leastCost: z.number().min(-1).optional().describe('The stated least cost under "costModel"; -1 for unsolvable'),
  depth: z.int().min(0).optional().describe('The distance that was proved when the board was drawn'),
  blank: z.int().min(0).optional(),
});

export const manifestSchema = z
  .looseObject({
    formatVersion: z.literal(FORMAT_VERSIONS).describe('The lowest that is enough for this run'),
    description: z.string(),
    ...environment,
    otherEnvironments: z
      .array(z.looseObject(environment))
      .describe('Where else records were made, in a run that was resumed or merged'),
    boardOptions: z
      .record(z.string(), z.union([z.string(), z.number(), z.boolean()]))
      .describe('How the boards were chosen; only "boards" says which they are'),
    limits: limits.describe('Of each record that states none'),
    raisedLimits: limits.partial().optional().describe('What --retry has raised; new records are made under these'),
    memoryFollowsMachine: z.boolean().describe('The memory limit is a default, and no part of the experiment'),
    shard: z.object({ index: z.int().min(1), count: z.int().min(1).max(MOST_SHARDS) }).nullable(),
    engine: z.enum(ENGINE_CHOICES).optional().describe('Absent for the fastest'),
    plugins: z.array(z.string()).describe('Relative to the working directory'),
    solvers: z.array(solver).min(1),
    addedLater: z.array(z.string()).optional().describe('The solvers that --add ran apart from the others'),
    against: z.string().optional().describe('The solver that ratios are taken against; no part of the experiment'),
    costModel,
    goals: z.array(tiles),
    boards: z.array(board).min(1).describe('Those of the whole experiment, even in a shard'),
  })
  .meta({ title: 'The manifest.json of a tilebench run' });

export const recordSchema = z
  .looseObject({
    id: z.string(),
    board: tiles,
    goal: tiles,
    blank: amount.optional(),
    strategy: z.string(),
    resolved: z.string().optional(),
    engine: z.string().optional(),
    status: z.enum(['solved', 'unsolvable', 'limit', 'gave-up', 'error']),
    limit: z.enum(['time', 'nodes', 'memory']).optional(),
    stoppedBy: z.enum(['time', 'nodes', 'memory', 'interrupt']).optional(),
    error: z.string().optional(),
    unreadable: z.literal(true).optional(),
    length: amount.nullable(),
    costModel,
    cost: amount.nullable().optional().describe('Beside "costModel": what the moves cost'),
    moves: z.string().nullable(),
    expanded: amount.nullable(),
    generated: amount.nullable(),
    stored: amount.optional(),
    lowerBound: z.number().optional(),
    improvements: z
      .array(z.looseObject({ timeMs: amount, expanded: amount, length: amount, cost: amount.optional() }))
      .optional(),
    timeMs: amount,
    prepareMs: amount.optional(),
    reportedMs: z.number().optional(),
    peakMemoryBytes: amount.optional(),
    counters: z.record(z.string(), z.number()).optional().describe("The strategy's own counts, by name"),
    limits: limits.optional().describe("In place of the manifest's, once --retry has raised those"),
  })
  .meta({ title: 'One line of the runs.jsonl of a tilebench run' });

export type StoredManifest = z.infer<typeof manifestSchema>;
