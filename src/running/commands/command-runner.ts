import { couldNotStart, describeEnding, type Ending } from '../../process/ending.js';
import { MOST_OUTPUT } from '../../process/process-tree.js';
import type { Board } from '../../puzzle/board.js';
import { sameTiles } from '../../puzzle/puzzle.js';
import { makeRecord, type SolveRecord } from '../../solving/record.js';
import { memoryBytesOf } from '../../solving/run-limits.js';
import { InputError, quote } from '../../support/input-error.js';
import type { Reply } from '../answer.js';
import type { CommandSolver } from '../planned-solver.js';
import type { Runner, RunnerSettings, Task } from '../runner.js';
import { type Exchange, KeptAliveProgram, OneShotProgram, type Program } from './exchange.js';
import { princetonInput, readPrincetonReply } from './princeton.js';
import { boardLine, readLineReply } from './protocol.js';

/** Runs a program in any language, once on each board. */
export class CommandRunner implements Runner {
  private readonly program: Program;
  private closed = false;
  private hasPrinted = false;
  private hasHinted = false;
  /** The reply to every board, once it is known that the command cannot start. */
  private refusal: Reply | undefined;

  constructor(
    private readonly solver: CommandSolver,
    private readonly settings: RunnerSettings,
  ) {
    this.program = new (solver.keepAlive ? KeptAliveProgram : OneShotProgram)(solver.command, solver.cwd);
  }

  async run(tasks: readonly Task[], finish: (record: SolveRecord) => void): Promise<void> {
    const { name, input, keepAlive } = this.solver;
    for (const { board, limits } of tasks) {
      if (this.closed) return;
      if (this.refusal) {
        finish(makeRecord(board, name, { ...this.refusal, timeMs: 0 }));
        continue;
      }
      const exchange = await this.program.ask(
        (input === 'princeton' ? princetonInput : boardLine)(board.tiles, board.puzzle),
        { timeMs: (limits.timeLimit ?? Infinity) * 1000, memoryBytes: memoryBytesOf(limits) },
        sameTiles(board.tiles, board.puzzle.goal),
      );
      if (this.closed) return;
      this.hasPrinted ||= exchange.output !== '';
      const reply = (exchange.ending && this.failure(exchange.ending)) ?? this.read(exchange, board);
      // After a stray line, the real answer would be taken for the next board's.
      if (keepAlive && reply.unreadable) await this.program.end();
      if (!this.closed) finish(makeRecord(board, name, Object.assign(reply, { timeMs: exchange.timeMs })));
    }
  }

  close(): Promise<void> {
    this.closed = true;
    return this.program.end();
  }

  private failure(ending: Ending): Reply | undefined {
    const { stopped, status } = ending;
    if (stopped === 'time' && this.solver.keepAlive && !this.hasPrinted && !this.hasHinted) {
      this.hasHinted = true;
      const advice = 'A solver that is kept alive must answer each line as it comes, and flush its output.';
      this.settings.notify({ kind: 'note', message: `${quote(this.solver.name)} has printed nothing. ${advice}` });
    }
    if (stopped === 'time' || stopped === 'memory') return { status: 'limit', limit: stopped };
    if (stopped === 'output') {
      return { status: 'error', error: `printed more than ${MOST_OUTPUT / 2 ** 20} MiB`, unreadable: true };
    }
    if (!this.hasPrinted && couldNotStart(ending)) return this.refuse(describeEnding(ending));
    return status === 0 ? undefined : { status: 'error', error: describeEnding(ending) };
  }

  /** A mistyped `--solver` is bad usage, but one missing program in a file of solvers must not stop the others. */
  private refuse(cause: string): Reply {
    const { name, command } = this.solver;
    const message = `the solver ${quote(name)} cannot start: ${cause}`;
    if (name === command) throw new InputError(message);
    this.settings.notify({ kind: 'warning', message });
    this.refusal = { status: 'error', error: 'the command cannot start' };
    return this.refusal;
  }

  private read({ output, ending }: Exchange, board: Board): Reply {
    try {
      if (this.solver.output === 'princeton') return readPrincetonReply(output, board);
      return readLineReply(output, board, this.solver.moves ?? 'blank');
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      const context = ending && output.trim() === '' ? `, and ${describeEnding(ending)}` : '';
      return { status: 'error', error: error.message + context, unreadable: true };
    }
  }
}
