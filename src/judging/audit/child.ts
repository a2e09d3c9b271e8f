// The entry point of the process in which a plugin's heuristic is audited.
import { addedTo } from '../../catalog/catalog.js';
import { loadCatalog } from '../../node/plugins.js';
import { nodeServices } from '../../node/services.js';
import { send, serve } from '../../process/serve.js';
import type { Puzzle } from '../../puzzle/puzzle.js';
import { InputError, messageOf, printable } from '../../support/input-error.js';
import { type Claims, claimsOf, heuristicSpec, type StateReader, stateReader } from './estimates.js';

export type ToAuditChild =
  | { kind: 'load'; plugins: string[]; spec?: string; puzzle: Puzzle; memoryBytes: number }
  /** With `careful`, estimates are sent one by one, which shows where the process hangs or dies. */
  | { kind: 'states'; tiles: Uint8Array; careful: boolean };

export type FromAuditChild =
  | { kind: 'loaded'; claims: Claims }
  | { kind: 'prepared' }
  | { kind: 'values'; values: Float64Array }
  | { kind: 'threw'; message: string };

/** The parent's clock starts again with each message, so it overstates no estimate's time by more than this. */
const REPORT_MS = 50;

const reply = send<FromAuditChild>;
const blame = (error: unknown): Promise<void> => reply({ kind: 'threw', message: messageOf(error) });

let reader: StateReader;
let cells = 0;

async function load({ plugins, spec: text, puzzle, memoryBytes }: ToAuditChild & { kind: 'load' }): Promise<void> {
  const catalog = await loadCatalog(plugins);
  const own = addedTo(catalog).heuristics.map(({ name }) => name);
  if (text === undefined && own.length !== 1) {
    const names = printable(own.join(', '));
    throw new InputError(
      own.length === 0 ? 'the plugin exports no heuristics' : `name the heuristic to audit: ${names}`,
    );
  }
  try {
    const spec = heuristicSpec(text ?? own[0], catalog, puzzle, nodeServices({ memoryBytes }));
    await reply({ kind: 'loaded', claims: claimsOf(spec) });
    cells = puzzle.goal.length;
    reader = await stateReader(spec, puzzle);
    await reply({ kind: 'prepared' });
  } catch (error) {
    if (error instanceof InputError) throw error;
    await blame(error);
  }
}

async function estimate({ tiles, careful }: ToAuditChild & { kind: 'states' }): Promise<void> {
  const { read, batches } = reader;
  const values = new Float64Array(tiles.length / cells);
  for (let done = 0; done < values.length; ) {
    const start = done;
    const due = performance.now() + REPORT_MS;
    try {
      do {
        if (batches && !batches.has(done)) await batches.fetch(tiles, done, careful ? 1 : undefined);
        values[done] = read(tiles, done);
        done++;
      } while (done < values.length && !careful && performance.now() < due);
    } finally {
      await reply({ kind: 'values', values: values.slice(start, done) });
    }
  }
}

serve((message: ToAuditChild) => (message.kind === 'load' ? load(message) : estimate(message).catch(blame)));
