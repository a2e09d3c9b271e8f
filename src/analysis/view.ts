import type { RunData } from '../experiments/run-data.js';
import { InputError, quote } from '../support/input-error.js';
import { solverName, solverNames } from './solver-names.js';
import { type Summary, summarise } from './summary.js';

/** How a run is shown. Each solver is named by its spec, in any spelling. */
export interface ViewOptions {
  /** Those to keep, in this order. Each entry may be a list with commas. */
  strategies?: string[];
  /** Each is `SPEC=TEXT`. */
  labels?: string[];
  against?: string;
}

export function summariseView(run: RunData, { strategies, labels = [], against }: ViewOptions): Summary {
  const specs = run.solvers.map(({ name }) => name);
  const kept = strategies ? solverNames(run.solvers, strategies, '--strategies') : specs;
  const choices = kept.map((name) => ({ name }));
  const chosen =
    against === undefined ? kept.find((name) => name === run.against) : solverName(choices, against, '--against');
  const texts = new Map(labels.map((label) => parseLabel(run, label)));
  const nameOf = (spec: string): string => texts.get(spec) ?? spec;
  const twice = specs.map(nameOf).find((name, place, names) => names.indexOf(name) < place);
  if (twice !== undefined) throw new InputError(`--label gives two strategies the name ${quote(twice)}`);
  const renamed: RunData = {
    ...run,
    against: chosen && nameOf(chosen),
    solvers: run.solvers.map((solver) => ({ ...solver, name: nameOf(solver.name) })),
    // The judge tells by `resolved` that `auto` ran the same search as another strategy.
    records:
      texts.size === 0
        ? run.records
        : run.records.map((record) => ({
            ...record,
            strategy: nameOf(record.strategy),
            resolved: record.resolved && nameOf(record.resolved),
          })),
  };
  const places = kept.map((spec) => specs.indexOf(spec));
  return { ...summarise(renamed, places), specs: kept, hidden: specs.filter((spec) => !kept.includes(spec)) };
}

/** Split at the last `=`, since a spec may hold others. */
function parseLabel({ solvers }: RunData, label: string): [spec: string, text: string] {
  const split = label.lastIndexOf('=');
  const text = label.slice(split + 1).trim();
  if (split < 1 || text === '')
    throw new InputError(`--label takes SPEC=TEXT, such as "astar=A*", not ${quote(label)}`);
  return [solverName(solvers, label.slice(0, split), '--label'), text];
}

/** What a reader needs to trace a view back to its run, as labelled texts. */
export function describeView({ run, specs, hidden }: Summary): [label: string, text: string][] {
  const renamed = run.solvers.flatMap(({ name }, place) => (name === specs[place] ? [] : `${name} is ${specs[place]}`));
  const facts: [string, string][] = [
    ['Names', renamed.join('; ')],
    ['Also run, and not shown', hidden.join(', ')],
  ];
  return facts.filter(([, text]) => text !== '');
}
