import { describeEnding, type Ending } from '../process/ending.js';
import type { ProcessTree } from '../process/process-tree.js';
import { formatGoal } from '../puzzle/board.js';
import { makeRecord, type SolveRecord } from '../solving/record.js';
import { InputError, quote } from '../support/input-error.js';
import { limitReached, startChild } from './child-process.js';
import type { FromChild, ToChild } from './messages.js';
import type { PlannedSolver } from './planned-solver.js';
import type { Runner, RunnerSettings, Task } from './runner.js';
import { Watchdog } from './watchdog.js';

const MOST_SHOWN_LINES = 20;
const MOST_SHOWN_CHARACTERS = 300;

interface Child {
  tree: ProcessTree;
  /** Built-in strategies keep their own limits, and have none. */
  watchdog?: Watchdog;
  /** Set while it has tasks. */
  listener?: { onMessage(message: FromChild): void; onEnd(ending: Ending): void };
}

/**
 * Runs a strategy in a process of its own, so that no other disturbs its optimisation or its memory figure. If the
 * process dies or has to be ended, the board at hand gets the record of that and a new process takes the rest.
 */
export class StrategyRunner implements Runner {
  private child: Child | undefined;
  private closed = false;
  private shownLines = 0;
  /** Goals for which `prepare` hung. It never sees a board, so it would hang for each. */
  private readonly unprepared = new Set<string>();

  constructor(
    private readonly solver: PlannedSolver,
    private readonly settings: RunnerSettings,
  ) {}

  async run(tasks: readonly Task[], finish: (record: SolveRecord) => void): Promise<void> {
    const isLost = ({ board }: Task): boolean => this.unprepared.has(formatGoal(board.puzzle));
    for (let done = 0; done < tasks.length && !this.closed; ) {
      const lost = tasks.findIndex((task, index) => index >= done && isLost(task));
      if (lost !== done) done += await this.runUntilExit(tasks.slice(done, lost < 0 ? undefined : lost), finish);
      else finish(makeRecord(tasks[done++].board, this.solver.name, { status: 'limit', limit: 'time', timeMs: 0 }));
    }
  }

  async close(): Promise<void> {
    this.closed = true;
    await this.child?.tree.end();
  }

  private start(): Child {
    const { name, source } = this.solver;
    const { measure, memoryLimit, boardCount } = this.settings;
    const plugins = source.kind === 'strategy' ? source.plugins : [];
    const tree = startChild({ plugins, memoryLimit }, (text) => this.show(text));
    const child: Child = { tree, watchdog: plugins.length > 0 ? new Watchdog() : undefined };
    tree.child?.on('message', (message: FromChild) => child.listener?.onMessage(message));
    void tree.ended.then((ending) => child.listener?.onEnd(ending));
    tree.child?.send({ kind: 'start', spec: name, plugins, measure, memoryLimit, boardCount } satisfies ToChild);
    return child;
  }

  /** The first lines that a plugin prints are passed on as notes, for whoever debugs it. */
  private show(text: string): void {
    if (this.shownLines > MOST_SHOWN_LINES || this.closed) return;
    const lines = text.split(/\r?\n/).filter((line) => line.trim() !== '');
    for (const line of lines.slice(0, MOST_SHOWN_LINES + 1 - this.shownLines)) {
      const shown = ++this.shownLines > MOST_SHOWN_LINES ? '(the rest is not shown)' : line;
      const message = `${this.solver.name} printed: ${shown.slice(0, MOST_SHOWN_CHARACTERS)}`;
      this.settings.notify({ kind: 'note', message });
    }
  }

  /** Gives the number of tasks that got a record. */
  private runUntilExit(tasks: readonly Task[], finish: (record: SolveRecord) => void): Promise<number> {
    const child = this.child?.tree.isRunning ? this.child : this.start();
    this.child = child;
    const { tree, watchdog } = child;
    return new Promise((resolve, reject) => {
      let done = 0;
      let started = performance.now();
      const restartClock = (): void => {
        started = performance.now();
        if (watchdog) tree.hold(child.listener && watchdog.allowance(tasks[done].limits));
      };
      const deliver = (record: SolveRecord, isLast: boolean): void => {
        try {
          finish(record);
          if (++done < tasks.length && !isLast) return;
          resolve(done);
        } catch (error) {
          reject(error);
        }
        child.listener = undefined;
      };
      child.listener = {
        onMessage: (message) => {
          if (this.closed) return;
          if (message.kind === 'notice') this.settings.notify(message.notice);
          else if (message.kind === 'refused') reject(new InputError(message.message));
          // A record that crosses with the order to end is too late: the ending is that board's record.
          else if (message.kind === 'record' && !tree.wasStopped) deliver(message.record, false);
          if (!tree.wasStopped && (watchdog?.hear(message) ?? message.kind === 'record')) restartClock();
        },
        onEnd: (ending) => {
          if (this.closed) resolve(done);
          else deliver(this.recordOfEnding(tasks[done], ending, Math.max(0, ending.endedAt - started)), true);
        },
      };
      restartClock();
      tree.child?.send({ kind: 'tasks', tasks } satisfies ToChild);
    });
  }

  private recordOfEnding({ board }: Task, ending: Ending, timeMs: number): SolveRecord {
    const { name } = this.solver;
    const limit = limitReached(ending);
    if (limit === undefined) {
      return makeRecord(board, name, { status: 'error', error: `the process ${describeEnding(ending)}`, timeMs });
    }
    if (limit === 'time' && this.child?.watchdog?.phase === 'preparing') {
      this.unprepared.add(formatGoal(board.puzzle));
      const fault = `prepare() of ${quote(name)} did not return in ${Math.floor(timeMs / 1000)} s`;
      const message = `${fault}, so its boards of that size and goal count as out of time. A higher --time-limit allows more.`;
      this.settings.notify({ kind: 'warning', message });
    }
    return makeRecord(board, name, { status: 'limit', limit, timeMs });
  }
}
