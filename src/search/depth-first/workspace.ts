/**
 * A kernel's own part of a WebAssembly memory; a kernel addresses it with 24 bits. A kernel can see only one memory, so
 * a heuristic that keeps tables there leaves one workspace free for each thread, from address 0 on.
 */
export const WORKSPACE_BYTES = 1 << 24;

const PAGE_BYTES = 1 << 16;
export const MOST_MEMORY_BYTES = 2 ** 32 - PAGE_BYTES;

export function allocateMemory(bytes: number, shared: boolean): WebAssembly.Memory {
  const pages = Math.ceil(bytes / PAGE_BYTES);
  return new WebAssembly.Memory({ initial: pages, maximum: pages, shared });
}

export function threadCount(parameters: Readonly<Record<string, string>>): number {
  return Number(parameters.threads ?? 1);
}
