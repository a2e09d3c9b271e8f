// Rewrites the compiled commands as a few large modules: Node spends about half a millisecond on each module that it
// loads, and `solve` needs over a hundred. All commands are in one build, so a process has one copy of every class.
import { createRequire } from 'node:module';
import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vite';
import { COMMANDS } from './dist/cli/commands.js';

// The chunks stay in this folder, since the package's files are found relative to it.
const folder = fileURLToPath(new URL('dist/cli/', import.meta.url));
const entries = ['main', ...Object.keys(COMMANDS)].map((name) => [name, `${folder}${name}.js`]);

/** To import a built-in module, Node reads all its exports, and some of those load further modules. `require` does not. */
function required(name) {
  const id = `\0required:${name}`;
  const members = Object.keys(createRequire(import.meta.url)(name)).map(
    (member) => `export const ${member} = /* @__PURE__ */ (() => loaded.${member})();`,
  );
  const source = `import { createRequire } from 'node:module';
    const loaded = createRequire(import.meta.url)('${name}');
    export default loaded;
    ${members.join('\n')}`;
  return {
    name: id,
    enforce: 'pre',
    resolveId: (wanted, _, { kind }) => (wanted === name && kind !== 'require-call' ? id : null),
    load: (wanted) => (wanted === id ? source : null),
  };
}

export default defineConfig({
  plugins: [required('node:fs'), required('node:process')],
  publicDir: false,
  ssr: { external: true, noExternal: ['commander', 'env-paths', 'is-safe-filename', 'fastest-levenshtein'] },
  build: {
    ssr: true,
    target: 'node20',
    outDir: folder,
    emptyOutDir: false,
    license: { fileName: 'licenses.md' },
    dynamicImportVarsOptions: { exclude: /./ },
    rolldownOptions: {
      input: Object.fromEntries(entries),
      preserveEntrySignatures: 'allow-extension',
      output: {
        entryFileNames: '[name].js',
        chunkFileNames: '[name]-[hash].js',
        comments: false,
        // Less text is parsed sooner. Names stay, for the stack traces of TILEBENCH_DEBUG.
        minify: { compress: true, mangle: false },
        codeSplitting: { groups: [{ name: 'core', test: /[\\/]cli[\\/](solve|commands)\.js$|package-files\.js$/ }] },
      },
    },
  },
});
