// Starts child.ts.
import { totalmem } from 'node:os';
import { freeAddressBytes } from '../node/machine.js';
import { describeEnding, type Ending, limitReached } from '../process/ending.js';
import { loadFailure, PluginProcess } from '../process/plugin-process.js';
import type { FromChild, PlanAnswer, PlanQuestion, ToChild } from './messages.js';
import { LOAD_SECONDS, loadLimits } from './watchdog.js';

export type Child = PluginProcess<ToChild, FromChild>;

/** The heap that a process needs beside a plugin's own data. */
const HEAP_MARGIN_MIB = 64;
/** WebAssembly then checks each access, and need not reserve gigabytes of addresses. Node has it from 20.15. */
const SMALL_MEMORIES = '--disable-wasm-trap-handler';

/** With plugins, the heap follows the memory limit, so that garbage is collected before it is held against them. */
export function startChild(
  { plugins, memoryLimit }: Pick<PlanQuestion, 'plugins' | 'memoryLimit'>,
  onOutput?: (text: string) => void,
): Child {
  const heap = Math.ceil(Math.min(memoryLimit ?? Infinity, totalmem() / 2 ** 20)) + HEAP_MARGIN_MIB;
  const flags = ['--expose-gc', ...(plugins.length > 0 ? [`--max-old-space-size=${heap}`] : [])];
  if (freeAddressBytes() < Infinity && process.allowedNodeEnvironmentFlags.has(SMALL_MEMORIES))
    flags.push(SMALL_MEMORIES);
  return new PluginProcess('running/child.js', flags, onOutput);
}

function whyNotLoaded(ending: Ending): string {
  const limit = limitReached(ending);
  if (limit === undefined) return `while loading, the process ${describeEnding(ending)}`;
  const cause = limit === 'time' ? `took more than ${LOAD_SECONDS} s` : 'ran out of memory';
  return `loading ${cause}. Loading should only define things; do the work in prepare().`;
}

/** Has another process load the plugins and answer. Whatever they do instead becomes an InputError. */
export async function askChild(question: PlanQuestion): Promise<PlanAnswer> {
  const child = startChild(question);
  child.tree.hold(loadLimits(question.memoryLimit));
  const answers: PlanAnswer[] = [];
  const ending = await child
    .ask({ kind: 'plan', question }, (reply) => reply.kind === 'planned' && answers.push(reply.answer) > 0)
    .finally(() => child.tree.end());
  if (ending) throw loadFailure(question.plugins, whyNotLoaded(ending));
  return answers[0];
}
