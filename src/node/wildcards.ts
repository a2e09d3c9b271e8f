import { existsSync, readdirSync, statSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';

/**
 * Expands `*` and `?` in the last part of a path, which the shells of Windows leave to the program. As in a POSIX shell,
 * hidden names need their dot, and a pattern that matches nothing stays as it is.
 */
export function expandWildcards(path: string): string[] {
  const [folder, pattern] = [dirname(path), basename(path)];
  if (!/[*?]/.test(pattern) || existsSync(path) || !existsSync(folder) || !statSync(folder).isDirectory())
    return [path];
  const source = pattern
    .replace(/[$()+.[\\\]^{|}]/g, '\\$&')
    .replaceAll('?', '.')
    .replace(/\*+/g, '.*');
  const matcher = new RegExp(`^${pattern.startsWith('.') ? '' : '(?!\\.)'}${source}$`, 'su');
  const names = readdirSync(folder).filter((name) => matcher.test(name));
  return names.length === 0 ? [path] : names.sort().map((name) => join(folder, name));
}
