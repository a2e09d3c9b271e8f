import { readFileSync } from 'node:fs';

/** A page of the manual, with LF line ends whatever the checkout has. */
export const readPage = (path) => readFileSync(path, 'utf8').replaceAll('\r', '');
