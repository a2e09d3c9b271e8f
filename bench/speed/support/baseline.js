// The C baseline takes minutes on 100 boards, so each board is timed once in a run and shared among the parts.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const SOURCE = fileURLToPath(new URL('../../../examples/baseline.c', import.meta.url));
const answers = new Map();
let program;

/** The path of the compiled baseline. */
export function baselineProgram() {
  if (program) return program;
  const folder = mkdtempSync(join(tmpdir(), 'tilebench-baseline-'));
  process.on('exit', () => rmSync(folder, { recursive: true, force: true }));
  const path = join(folder, 'baseline');
  execFileSync(process.env.CC ?? 'cc', ['-O3', '-march=native', '-o', path, SOURCE]);
  program = path;
  return path;
}

/** The baseline's `length`, `generated` and search `timeMs` for one of `fifteenBoards()`. */
export function baselineAnswer({ id, tiles, optimal, generated }) {
  if (!answers.has(id)) {
    const input = `4 4 ${tiles.join(' ')} ${[...tiles.keys()].join(' ')}\n`;
    const answer = JSON.parse(execFileSync(baselineProgram(), { input, encoding: 'utf8' }));
    if (answer.length !== optimal || answer.generated !== (generated ?? answer.generated)) {
      throw new Error(`baseline.c does not give the known answer for board ${id}`);
    }
    answers.set(id, answer);
  }
  return answers.get(id);
}
