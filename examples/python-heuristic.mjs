// A learned heuristic that lives in another process: each batch of boards goes to estimates.py, and its numbers come back.
//
//   tilebench audit python --plugin python-heuristic.mjs
//   tilebench solve --size 4x4 --count 1 --plugin python-heuristic.mjs --strategy bwastar:python:batch=200
import { spawn } from 'node:child_process';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';

const SCRIPT = fileURLToPath(new URL('estimates.py', import.meta.url));

/** Starts the script, and gives a function that sends it a line and waits for the line that answers it. */
function startPython() {
  const python = spawn('python3', [SCRIPT], { stdio: ['pipe', 'pipe', 'inherit'] });
  const answers = createInterface({ input: python.stdout })[Symbol.asyncIterator]();
  let fault = 'it has ended';
  python.on('error', (error) => {
    fault = error.message;
  });
  // A write to a dead process fails, which the missing answer reports.
  python.stdin.on('error', () => {});
  // An idle Python does not keep Node running. When Node ends, however it does, Python's input closes, and it ends too.
  python.unref();
  python.stdin.unref();
  return async (request) => {
    python.stdout.ref();
    python.stdin.write(`${JSON.stringify(request)}\n`);
    const { value, done } = await answers.next();
    python.stdout.unref();
    if (done) throw new Error(`python3 ${SCRIPT} gave no answer: ${fault}`);
    return JSON.parse(value);
  };
}

/** @type {import('tilebench').Heuristic<import('tilebench').BatchEstimator>[]} */
export const heuristics = [
  {
    name: 'python',
    admissible: false,
    async prepare({ columns, goal }) {
      const ask = startPython();
      // Waiting here keeps the start of Python, and the loading of a model, off the clock.
      await ask({ columns, goal: [...goal] });
      return { estimateMany: (boards) => ask(Buffer.from(boards).toString('base64')) };
    },
  },
];
