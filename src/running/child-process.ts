// The parent's side of child.ts.
import { totalmem } from 'node:os';
import { packagePath } from '../node/package-files.js';
import { describeEnding, type Ending } from '../process/ending.js';
import { ProcessTree, type TreeLimits } from '../process/process-tree.js';
import { memoryBytesOf } from '../solving/run-limits.js';
import { InputError, printable } from '../support/input-error.js';
import type { FromChild, PlanAnswer, PlanQuestion, ToChild } from './messages.js';

const LOAD_SECONDS = 20;
/** Node itself, and the TypeScript compiler that a plugin may need. */
const LOAD_BYTES = 256 * 2 ** 20;
/** The heap that a process needs beside a plugin's own data. */
const HEAP_MARGIN_MIB = 64;

export function loadLimits(memoryLimit: number | null): TreeLimits {
  return { timeMs: LOAD_SECONDS * 1000, memoryBytes: memoryBytesOf({ memoryLimit }) + LOAD_BYTES };
}

/** With plugins, the heap follows the memory limit, so that garbage is collected before it is held against them. */
export function startChild(
  { plugins, memoryLimit }: Pick<PlanQuestion, 'plugins' | 'memoryLimit'>,
  onOutput: (text: string) => void = () => {},
): ProcessTree {
  const heap = Math.ceil(Math.min(memoryLimit ?? Infinity, totalmem() / 2 ** 20)) + HEAP_MARGIN_MIB;
  const flags = ['--expose-gc', ...(plugins.length > 0 ? [`--max-old-space-size=${heap}`] : [])];
  const command = [process.execPath, ...flags, packagePath('dist/running/child.js')];
  return new ProcessTree(command, { messages: true, onOutput });
}

/** The limit that ended a child, if one did. */
export function limitReached({ stopped, errorText }: Ending): 'time' | 'memory' | undefined {
  if (stopped === 'time' || stopped === 'memory') return stopped;
  return /^FATAL ERROR: .*(out of memory|Allocation failed)/m.test(errorText) ? 'memory' : undefined;
}

function loadFailure(plugins: readonly string[], ending: Ending): InputError {
  const advice = 'Loading should only define things; do the work in prepare().';
  const causes = {
    time: `loading took more than ${LOAD_SECONDS} s. ${advice}`,
    memory: `loading ran out of memory. ${advice}`,
  };
  const limit = limitReached(ending);
  const cause = limit ? causes[limit] : `while loading, the process ${describeEnding(ending)}`;
  return new InputError(printable(`plugin ${plugins.join(' or ')}: ${cause}`));
}

/** Has another process load the plugins and answer. Whatever they do instead becomes an InputError. */
export async function askChild(question: PlanQuestion): Promise<PlanAnswer> {
  const tree = startChild(question);
  tree.hold(loadLimits(question.memoryLimit));
  try {
    return await new Promise((resolve, reject) => {
      tree.child?.on('message', (message: FromChild) => {
        if (message.kind === 'planned') resolve(message.answer);
        else if (message.kind === 'refused') reject(new InputError(message.message));
      });
      void tree.ended.then((ending) => reject(loadFailure(question.plugins, ending)));
      tree.child?.send({ kind: 'plan', question } satisfies ToChild);
    });
  } finally {
    await tree.end();
  }
}
