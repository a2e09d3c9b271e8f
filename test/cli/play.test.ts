import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { serveFolder } from '../../src/node/static-server.js';
import { scratchFolder, startTilebench, tilebench } from '../support/command.js';

const eventually = (read) => expect.poll(read, { timeout: 120_000 });

async function play(words, env) {
  const { child, output } = startTilebench(['play', '--port', '0', ...words], { env });
  onTestFinished(() => void child.kill());
  await eventually(() => output.stdout).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/\n$/);
  return { address: output.stdout.trim(), output };
}

async function serve(folder) {
  const server = await serveFolder(folder, 0);
  onTestFinished(() => void server.close());
  return server.address();
}

/** Unlike fetch, this sends the path as it is written. */
function statusOf(port, path, method = 'GET') {
  return new Promise((resolve, reject) => {
    request({ host: '127.0.0.1', port, path, method, agent: false }, (response) =>
      resolve(response.resume().statusCode),
    )
      .on('error', reject)
      .end();
  });
}

test('play serves the page and its script at the address that it prints', async () => {
  const { address } = await play(['--no-open']);
  const page = await (await fetch(`${address}?board=4+1+2/0+5+3/7+8+6`)).text();
  const script = await fetch(new URL(page.match(/<script[^>]* src="(.*?)"/)[1], address));
  expect([script.status, script.headers.get('content-type')]).toEqual([200, 'text/javascript; charset=utf-8']);
});

/** Without a desktop, the opener of Linux runs what BROWSER names; that of macOS is found on the PATH. */
function openerEnvironment(script) {
  const folder = scratchFolder();
  writeFileSync(join(folder, 'open'), `#!/bin/sh\n${script}\n`, { mode: 0o755 });
  const noDesktop = { DISPLAY: '', WAYLAND_DISPLAY: '', XDG_CURRENT_DESKTOP: 'X-Generic' };
  const PATH = `${folder}:${process.env.PATH}`;
  return { ...noDesktop, PATH, BROWSER: join(folder, 'open'), OPENED: join(folder, 'opened') };
}

test.skipIf(process.platform === 'win32')('play hands the address to the opener', async () => {
  const environment = openerEnvironment('printf %s "$1" > "$OPENED"');
  const { address } = await play([], environment);
  await eventually(() => readFileSync(environment.OPENED, 'utf8')).toBe(address);
});

test.skipIf(process.platform === 'win32')('play goes on serving when the opener fails', async () => {
  const { address, output } = await play([], openerEnvironment('exit 3'));
  await eventually(() => output.stderr).toContain('open the address yourself');
  expect((await fetch(address)).status).toBe(200);
});

test('a port in use gets a clear message', async () => {
  const { port } = await serve(scratchFolder());
  const { status, stderr } = tilebench(['play', '--no-open', '--port', String(port)]);
  expect(stderr).toBe(`error: port ${port} is already in use: choose another, or --port 0 for any free one\n`);
  expect(status).toBe(2);
});

test('a port out of range is bad usage', () => {
  expect(tilebench(['play', '--no-open', '--port', '70000'])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('0 to 65535'),
  });
});

test('the server listens on loopback, and gives nothing outside its folder', async () => {
  const outside = scratchFolder();
  const site = join(outside, 'site');
  mkdirSync(site);
  writeFileSync(join(site, 'index.html'), 'inside');
  writeFileSync(join(outside, 'other.txt'), 'outside');
  symlinkSync(outside, join(site, 'link'), 'junction');
  const { address, port } = await serve(site);
  expect(address).toBe('127.0.0.1');
  expect(await statusOf(port, '/')).toBe(200);
  for (const path of [
    '/../other.txt',
    '/%2e%2e/other.txt',
    '/..\\other.txt',
    '/link/other.txt',
    '/%',
    `/${outside}/other.txt`,
  ])
    expect(await statusOf(port, path), path).toBe(404);
  expect(await statusOf(port, '/', 'POST')).toBe(405);
});
