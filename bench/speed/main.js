// npm run bench:speed [-- part... --save]
// Each other module in this folder is a part, whose default export gives rows of { work, measured, target, met }.
import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { Command } from 'commander';
import { renderTable } from '../../dist/cli/printing/table.js';
import { describeMachine } from '../../dist/node/machine.js';
import { packageVersion } from '../../dist/node/package-files.js';
import { unknownName } from '../../dist/support/input-error.js';

const RESULTS = new URL('../../results/speed/', import.meta.url);
const COLUMNS = ['Work', 'Measured', 'Target', 'Met'].map((title) => ({ title, align: 'left' }));
const PARTS = readdirSync(new URL('.', import.meta.url))
  .filter((name) => name.endsWith('.js') && name !== 'main.js')
  .map((name) => name.slice(0, -'.js'.length))
  .sort();

function save(part, rows) {
  const versions = { tilebench: packageVersion(), node: process.versions.node };
  const result = { part, date: new Date().toISOString().slice(0, 10), machine: describeMachine(), versions, rows };
  mkdirSync(RESULTS, { recursive: true });
  writeFileSync(new URL(`${part}.json`, RESULTS), `${JSON.stringify(result, null, 2)}\n`);
}

/** Tells whether every target was met. A part that skips all its work leaves its saved result alone. */
async function runPart(part, options) {
  console.error(`Measuring ${part}...`);
  const rows = await (await import(`./${part}.js`)).default();
  if (rows.length === 0) return true;
  const cells = rows.map(({ work, measured, target, met }) => [work, measured, target, met ? 'yes' : 'NO']);
  console.log(`${part}\n${renderTable(COLUMNS, cells)}\n`);
  if (options.save) save(part, rows);
  return rows.every(({ met }) => met);
}

const command = new Command('npm run bench:speed --')
  .argument('[part...]', `any of ${PARTS.join(', ')} (default: all)`)
  .option('--save', 'write results/speed/PART.json')
  .parse();
const unknown = command.args.find((part) => !PARTS.includes(part));
if (unknown !== undefined) command.error(`error: ${unknownName('part', unknown, PARTS).message}`, { exitCode: 2 });

// Both slow every start of Node alike, which would flatter a ratio to `node -e 0`.
delete process.env.NODE_EXTRA_CA_CERTS;
delete process.env.NODE_OPTIONS;

const { cpu, cores } = describeMachine();
console.log(`${cpu}, ${cores} cores, Node ${process.versions.node}\n`);
// Always in this order: core alternates with the C baseline, whose times tables then uses.
for (const part of PARTS.filter((name) => command.args.length === 0 || command.args.includes(name))) {
  const met = await runPart(part, command.opts()).catch((error) => console.error(`${part} failed:`, error));
  if (!met) process.exitCode = 1;
}
