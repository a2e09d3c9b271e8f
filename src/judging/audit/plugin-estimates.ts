import { packagePath } from '../../node/package-files.js';
import { describeEnding, type Ending } from '../../process/ending.js';
import { ProcessTree, type TreeLimits } from '../../process/process-tree.js';
import type { Puzzle } from '../../puzzle/puzzle.js';
import { InputError, printable } from '../../support/input-error.js';
import type { FromAuditChild, ToAuditChild } from './child.js';
import type { Estimates, Source } from './estimates.js';

export interface PluginHeuristic {
  plugins: string[];
  /** It may be left out if the plugins have one heuristic. */
  spec?: string;
  puzzle: Puzzle;
  /** The time is for one estimate. */
  limits: TreeLimits;
}

/** Loading and preparing may take this many times the limit for an estimate, and at least `LEAST_PREPARE_MS`. */
const PREPARE_FACTOR = 6;
const LEAST_PREPARE_MS = 10_000;
/** Node itself, and the TypeScript compiler that a plugin may need. */
const SPARE_BYTES = 256 * 2 ** 20;
/** Those before the culprit took under a twentieth of a second together. */
const SECOND_LOOK_MS = 2000;

export function describeStop(ending: Ending, limitMs: number): string {
  if (ending.stopped === 'time') return `it gave no answer within ${limitMs / 1000} s`;
  return ending.stopped === 'memory' ? 'it went over the memory limit' : `it ${describeEnding(ending)}`;
}

interface Run extends Estimates {
  /** The process hung or died among the estimates, and took its last few with it. */
  isLost?: boolean;
}

/** One process. It starts to load the plugins at once. */
class HeuristicProcess {
  readonly tree: ProcessTree;
  private readonly parts: Uint16Array[] = [];
  private about: Pick<Estimates, 'name' | 'claimsConsistency'> | undefined;
  private isPrepared = false;
  private thrown: { kind: 'refused' | 'threw'; message: string } | undefined;
  private done = 0;
  /** How many states it was sent. */
  private count: number | undefined;

  constructor(private readonly heuristic: PluginHeuristic) {
    const { plugins, spec, puzzle, limits } = heuristic;
    const command = [process.execPath, packagePath('dist/judging/audit/child.js')];
    this.tree = new ProcessTree(command, { messages: true, onOutput: () => {} });
    this.tree.child?.on('message', (message: FromAuditChild) => this.hear(message));
    this.tree.child?.send({
      kind: 'load',
      plugins,
      spec,
      puzzle,
      memoryBytes: limits.memoryBytes,
    } satisfies ToAuditChild);
  }

  async run(tiles: Uint8Array, careful: boolean): Promise<Run> {
    this.count = tiles.length / this.heuristic.puzzle.goal.length;
    this.restartClock();
    this.tree.child?.send({ kind: 'states', tiles, careful } satisfies ToAuditChild);
    const ending = await this.tree.ended;
    const { about, thrown, isPrepared } = this;
    const message = thrown?.message ?? describeStop(ending, this.allowedMs());
    if (thrown?.kind === 'refused' && !isPrepared) throw new InputError(message);
    if (about === undefined)
      throw new InputError(printable(`plugin ${this.heuristic.plugins.join(' or ')}: while loading, ${message}`));
    const values = joined(this.parts);
    if (this.done === this.count) return { ...about, values };
    if (!isPrepared) return { ...about, values, fault: { message: `in prepare(): ${message}`, onState: false } };
    return { ...about, values, fault: { message, onState: thrown !== undefined }, isLost: thrown === undefined };
  }

  private hear(message: FromAuditChild): void {
    if (message?.kind === 'loaded') this.about = { name: message.name, claimsConsistency: message.claimsConsistency };
    else if (message?.kind === 'prepared') this.isPrepared = true;
    else if (message?.kind === 'refused' || message?.kind === 'threw') this.thrown ??= message;
    else if (message?.kind === 'values') {
      this.parts.push(message.values);
      this.done += message.values.length;
    } else return;
    if (this.thrown || this.done === this.count) void this.tree.end();
    else if (this.count !== undefined) this.restartClock();
  }

  private allowedMs(): number {
    const { timeMs } = this.heuristic.limits;
    return this.isPrepared ? timeMs : Math.max(LEAST_PREPARE_MS, PREPARE_FACTOR * timeMs);
  }

  private restartClock(): void {
    this.tree.hold({ timeMs: this.allowedMs(), memoryBytes: this.heuristic.limits.memoryBytes + SPARE_BYTES });
  }
}

function joined(parts: readonly Uint16Array[]): Uint16Array {
  const values = new Uint16Array(parts.reduce((sum, part) => sum + part.length, 0));
  let next = 0;
  for (const part of parts) {
    values.set(part, next);
    next += part.length;
  }
  return values;
}

/** Runs a plugin's heuristic apart from this process. It loads while the caller is still listing the states. */
export function startPluginHeuristic(heuristic: PluginHeuristic): Source {
  const started = new HeuristicProcess(heuristic);
  return {
    isApart: true,
    cancel: () => started.tree.end(),
    async estimate({ tiles, puzzle }) {
      const first = await started.run(tiles, false);
      if (!first.isLost || !first.fault) return first;
      // A second process goes on from the last estimate that arrived, one state at a time, to find the board to blame.
      const limits = { ...heuristic.limits, timeMs: Math.min(heuristic.limits.timeMs, SECOND_LOOK_MS) };
      const rest = tiles.subarray(first.values.length * puzzle.goal.length);
      const second = await new HeuristicProcess({ ...heuristic, limits }).run(rest, true);
      if (!second.isLost) return first;
      return { ...first, values: joined([first.values, second.values]), fault: { ...first.fault, onState: true } };
    },
  };
}
