// The package's entry `tilebench/kit`. The list is in search/, where the built-in strategies can import it too.
export * from './search/kit.js';
