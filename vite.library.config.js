// Rewrites dist/index.js as a few large modules, as vite.cli.config.js does the commands: `import 'tilebench'` would
// otherwise load 150. What the library loads lazily is in the same build, so that it has one copy of every class.
import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vite';

const folder = fileURLToPath(new URL('dist/', import.meta.url));

export default defineConfig({
  publicDir: false,
  ssr: {
    external: true,
    noExternal: [
      'env-paths',
      'is-safe-filename',
      'fastest-levenshtein',
      'papaparse',
      'seedrandom',
      'simple-statistics',
    ],
  },
  build: {
    ssr: true,
    target: 'node20',
    outDir: folder,
    emptyOutDir: false,
    license: { fileName: 'library/licenses.md' },
    rolldownOptions: {
      input: `${folder}index.js`,
      preserveEntrySignatures: 'strict',
      // Modules that a command loads lazily are needed at once here.
      checks: { ineffectiveDynamicImport: false },
      output: {
        // The package's files are found relative to a chunk, which must lie one folder below dist/.
        chunkFileNames: 'library/[name]-[hash].js',
        comments: false,
        codeSplitting: { groups: [{ name: 'core', tags: ['$initial'], test: /^(?!.*[\\/]dist[\\/]index\.js$)/ }] },
      },
    },
  },
});
