// `summarise` and `parseBoards` are synchronous, so `import 'tilebench'` must load them. This rewrites each as one module,
// with only the parts of its libraries that it uses. What `solve` loads anyway stays outside, so no class has two copies.
import { isAbsolute, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vite';

const folder = fileURLToPath(new URL('dist/operations/library/', import.meta.url));
const OUTSIDE =
  /[\\/]dist[\\/](support|puzzle|search|catalog|solving|boards(?![\\/]random)|formats[\\/]read(?![\\/]shape[\\/]table))[\\/]/;

export default defineConfig({
  publicDir: false,
  build: {
    target: 'es2023',
    outDir: folder,
    emptyOutDir: false,
    minify: false,
    license: { fileName: 'licenses.md' },
    lib: { entry: { boards: `${folder}boards.js`, summary: `${folder}summary.js` }, formats: ['es'] },
    rolldownOptions: {
      external: (id, importer) => OUTSIDE.test(isAbsolute(id) || !importer ? id : resolve(importer, '..', id)),
      output: { comments: false },
    },
  },
});
