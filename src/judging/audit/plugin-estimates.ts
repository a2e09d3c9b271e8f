import { describeEnding, type Ending } from '../../process/ending.js';
import { loadFailure, PluginProcess } from '../../process/plugin-process.js';
import { LOAD_BYTES, prepareAllowanceMs } from '../../process/plugin-protocol.js';
import type { TreeLimits } from '../../process/process-tree.js';
import type { Puzzle } from '../../puzzle/puzzle.js';
import type { FromAuditChild, ToAuditChild } from './child.js';
import type { Claims, Estimates, Source } from './estimates.js';

export interface PluginHeuristic {
  plugins: string[];
  /** It may be left out if the plugins have one heuristic. */
  spec?: string;
  puzzle: Puzzle;
  /** The time is for one estimate. */
  limits: TreeLimits;
}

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

/** One process. It starts to load the plugins at once, but its clock waits for the states. */
function startProcess({ plugins, spec, puzzle, limits }: PluginHeuristic) {
  const child = new PluginProcess<ToAuditChild, FromAuditChild>('judging/audit/child.js');
  const parts: Float64Array[] = [];
  let about: Claims | undefined;
  let isPrepared = false;
  let thrown: string | undefined;
  let unanswered = Infinity;
  const allowedMs = (): number => (isPrepared ? limits.timeMs : prepareAllowanceMs(limits.timeMs));
  const restartClock = (): void =>
    child.tree.hold({ timeMs: allowedMs(), memoryBytes: limits.memoryBytes + LOAD_BYTES });
  const answered = child.ask({ kind: 'load', plugins, spec, puzzle, memoryBytes: limits.memoryBytes }, (reply) => {
    if (reply.kind === 'loaded') about = reply.claims;
    else if (reply.kind === 'prepared') isPrepared = true;
    else if (reply.kind === 'threw') thrown = reply.message;
    else {
      parts.push(reply.values);
      unanswered -= reply.values.length;
    }
    if (unanswered < Infinity) restartClock();
    return thrown !== undefined || unanswered === 0;
  });
  // A refusal may come before the states do, and waits for them.
  answered.catch(() => {});

  async function run(tiles: Uint8Array, careful: boolean): Promise<Run> {
    unanswered = tiles.length / puzzle.goal.length;
    restartClock();
    child.send({ kind: 'states', tiles, careful });
    await answered.finally(() => child.tree.end());
    const message = thrown ?? describeStop(await child.tree.ended, allowedMs());
    if (about === undefined) throw loadFailure(plugins, `while loading, ${message}`);
    const values = joined(parts);
    if (unanswered === 0) return { ...about, values };
    if (!isPrepared) return { ...about, values, fault: { message: `in prepare(): ${message}`, onState: false } };
    return { ...about, values, fault: { message, onState: thrown !== undefined }, isLost: thrown === undefined };
  }
  return { run, cancel: () => child.tree.end() };
}

function joined(parts: readonly Float64Array[]): Float64Array {
  const values = new Float64Array(parts.reduce((sum, part) => sum + part.length, 0));
  let next = 0;
  for (const part of parts) {
    values.set(part, next);
    next += part.length;
  }
  return values;
}

/** Runs a plugin's heuristic apart from this process. It loads while the caller is still listing the states. */
export function startPluginHeuristic(heuristic: PluginHeuristic): Source {
  const started = startProcess(heuristic);
  return {
    isApart: true,
    cancel: started.cancel,
    async estimate({ tiles, puzzle }) {
      const first = await started.run(tiles, false);
      if (!first.isLost || !first.fault) return first;
      // A second process goes on from the last estimate that arrived, one state at a time, to find the board to blame.
      const limits = { ...heuristic.limits, timeMs: Math.min(heuristic.limits.timeMs, SECOND_LOOK_MS) };
      const rest = tiles.subarray(first.values.length * puzzle.goal.length);
      const second = await startProcess({ ...heuristic, limits }).run(rest, true);
      if (!second.isLost) return first;
      return { ...first, values: joined([first.values, second.values]), fault: { ...first.fault, onState: true } };
    },
  };
}
