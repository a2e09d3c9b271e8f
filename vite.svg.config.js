// Bundles what draws a plot outside a browser, so that users install neither a plotting library nor a DOM.
import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vite';

export default defineConfig({
  root: fileURLToPath(new URL('.', import.meta.url)),
  publicDir: false,
  ssr: { noExternal: true },
  build: {
    ssr: 'src/analysis/report/drawing/svg-text.ts',
    target: 'node20',
    minify: true,
    outDir: 'dist/analysis/report/svg-bundle',
    license: { fileName: 'licenses.md' },
  },
});
