import { packagePath } from '../node/package-files.js';
import { InputError, printable } from '../support/input-error.js';
import { describeEnding, type Ending } from './ending.js';
import type { Status } from './plugin-protocol.js';
import { ProcessTree } from './process-tree.js';

interface Question<Reply> {
  hear(reply: Reply): boolean;
  resolve(ending?: Ending): void;
  reject(error: unknown): void;
}

/** The parent's side of a process that may run a plugin's code. Its entry point, a path in `dist/`, calls `serve`. */
export class PluginProcess<Request extends object, Reply extends { kind: string }> {
  readonly tree: ProcessTree;
  private question: Question<Reply> | undefined;
  private hasStarted = false;

  constructor(entry: string, flags: readonly string[] = [], onOutput: (text: string) => void = () => {}) {
    const command = [process.execPath, ...flags, packagePath(`dist/${entry}`)];
    this.tree = new ProcessTree(command, { messages: true, onOutput });
    this.tree.child?.on('message', (message: Reply | Status) => this.receive(message));
    void this.tree.ended.then((ending) => {
      // No plugin has run by then, so none is to blame.
      const isBroken = !this.hasStarted && !ending.stopped && ending.status === 1;
      if (isBroken) this.question?.reject(new Error(`a child process ${describeEnding(ending)}`));
      else this.question?.resolve(ending);
    });
  }

  send(request: Request): void {
    this.tree.child?.send(request);
  }

  /**
   * Passes on replies until `hear` returns true, or else gives how the process ended. What the child throws is thrown
   * here, as an InputError if it was bad input, and ends the process.
   */
  ask(request: Request, hear: (reply: Reply) => boolean): Promise<Ending | undefined> {
    return new Promise((resolve, reject) => {
      this.question = { hear, resolve, reject };
      this.send(request);
    });
  }

  private receive(message: Reply | Status): void {
    const { question } = this;
    const status = message as Status;
    try {
      if (status.kind === 'refused') throw new InputError(status.message);
      if (status.kind === 'failed') throw new Error(status.message);
      if (status.kind === 'started') this.hasStarted = true;
      else if (question?.hear(message as Reply)) {
        this.question = undefined;
        question.resolve();
      }
    } catch (error) {
      this.question = undefined;
      question?.reject(error);
      void this.tree.end();
    }
  }
}

export function loadFailure(plugins: readonly string[], cause: string): InputError {
  return new InputError(printable(`plugin ${plugins.join(' or ')}: ${cause}`));
}
