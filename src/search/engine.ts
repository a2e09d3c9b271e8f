import type { Setup } from './contract.js';

/** A faster way to do a strategy's search, with the moves and counts of its plain loop. */
export interface Engine<Task, Search> {
  name: string;
  serves(task: Task): boolean;
  prepare(task: Task): Search;
}

/** Prepares the first of the `faster` engines that serves the task, unless the host or the spec asks for `plain`. */
export function chooseEngine<Task, Search>(
  plain: (task: Task) => Search,
  faster: readonly Engine<NoInfer<Task>, Search>[],
  task: Task,
  { parameters, services }: Setup,
): { engine: string; search: Search } {
  const wantsPlain = services?.engine === 'plain' || parameters.kernel === 'js';
  const chosen = wantsPlain ? undefined : faster.find((engine) => engine.serves(task));
  return chosen ? { engine: chosen.name, search: chosen.prepare(task) } : { engine: 'plain', search: plain(task) };
}
