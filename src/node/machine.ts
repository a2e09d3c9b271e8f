import { existsSync, readFileSync } from 'node:fs';
import { availableParallelism, cpus, release, totalmem } from 'node:os';
import { controlGroupMemory } from './control-group.js';

const STATUS_FILE = '/proc/self/status';
const LIMITS_FILE = '/proc/self/limits';

export interface Machine {
  cpu: string;
  cores: number;
  memoryBytes: number;
  platform: string;
  architecture: string;
}

/** A container's or a batch job's allowance, where that is less than the machine has. */
function usableMemory(): number {
  return Math.min(totalmem(), process.constrainedMemory() || Infinity, controlGroupMemory());
}

/** In MiB: half of the memory, shared among the searches that run at once. */
export function defaultMemoryLimit(jobs = 1): number {
  return Math.floor(usableMemory() / 2 / jobs / 2 ** 20);
}

/** A figure from one of Linux's files about this process. */
function processFigure(file: string, pattern: RegExp): number | undefined {
  const found = existsSync(file) && pattern.exec(readFileSync(file, 'latin1'));
  return found ? Number(found[1]) : undefined;
}

/** What is left where `ulimit -v`, or a batch system in the same way, limits this process and its children. */
export function freeAddressBytes(): number {
  const limit = processFigure(LIMITS_FILE, /^Max address space\s+(\d+)/m);
  return limit === undefined ? Infinity : limit - 1024 * (processFigure(STATUS_FILE, /^VmSize:\s*(\d+)/m) ?? 0);
}

export function describeMachine(): Machine {
  return {
    cpu: cpus()[0]?.model.trim() ?? 'unknown',
    cores: availableParallelism(),
    memoryBytes: usableMemory(),
    platform: `${process.platform} ${release().split(/[^\d.]/)[0]}`,
    architecture: process.arch,
  };
}

/** This process's peak resident memory. On Linux, getrusage starts from the parent's size, so /proc comes first. */
export function peakMemoryBytes(): number {
  return 1024 * (processFigure(STATUS_FILE, /^VmHWM:\s*(\d+)/m) ?? process.resourceUsage().maxRSS);
}
