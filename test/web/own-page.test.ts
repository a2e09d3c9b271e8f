import { mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'vite';
import { expect, test } from 'vitest';
import { scratchFolder } from '../support/command.js';
import { readPage } from '../support/pages.js';
import { describeInBrowser, textOnce } from './browser.js';

/** A user's project, made of the example files in docs/play.md. */
async function buildExample() {
  const root = scratchFolder();
  const examples = readPage('docs/play.md').matchAll(/```js\n\/\/ (\S+)\n(.*?)```/gs);
  for (const [, name, code] of examples) writeFileSync(join(root, name), code);
  writeFileSync(join(root, 'package.json'), '{ "type": "module" }');
  writeFileSync(
    join(root, 'index.html'),
    '<link rel="icon" href="data:,"><script type="module" src="main.js"></script>',
  );
  mkdirSync(join(root, 'node_modules'));
  symlinkSync(process.cwd(), join(root, 'node_modules/tilebench'), 'junction');
  await build({ root, logLevel: 'error' });
  return { folder: join(root, 'dist'), path: '/' };
}

describeInBrowser(
  "a user's own Vite page",
  (visit) => {
    test('imports the package, and solves in the page and in a worker', async () => {
      expect(await textOnce(await visit(), 'body', 'URRDD')).toBe('5 moves: URRDD');
    });
  },
  buildExample,
);
