// The two ways to put a question to a program: a process for each, or one process for all.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Ending } from '../../process/ending.js';
import { ProcessTree, type TreeLimits } from '../../process/process-tree.js';
import { shellQuoted } from '../../support/shell-word.js';

export interface Exchange {
  output: string;
  /** Wall time. */
  timeMs: number;
  /** Absent if the program answered and is still running. */
  ending?: Ending;
}

export interface Program {
  /** One question at a time. Where `mayBeEmpty`, an empty line is an answer. */
  ask(input: string, limits: TreeLimits, mayBeEmpty?: boolean): Promise<Exchange>;
  /** Ends its processes and removes its files. Another `ask` starts it again. */
  end(): Promise<void>;
}

/** With the quotes that a careful user may have put round it. */
const FILE_PLACE = /"\{file\}"|'\{file\}'|\{file\}/g;
const quotedPath = process.platform === 'win32' ? (path: string): string => `"${path}"` : shellQuoted;

/** Runs the command for each question, which it gets on standard input and in the file that `{file}` names. */
export class OneShotProgram implements Program {
  private tree: ProcessTree | undefined;
  private folder: string | undefined;

  constructor(
    private readonly command: string,
    private readonly cwd?: string,
  ) {}

  async ask(input: string, limits: TreeLimits): Promise<Exchange> {
    const command = this.command.replace(FILE_PLACE, () => quotedPath(this.writeFile(input)));
    const tree = new ProcessTree(command, { cwd: this.cwd });
    this.tree = tree;
    tree.child?.stdin?.end(input);
    tree.hold(limits);
    const ending = await tree.ended;
    return { output: tree.output, timeMs: ending.endedAt - tree.startedAt, ending };
  }

  async end(): Promise<void> {
    await this.tree?.end();
    if (this.folder !== undefined) rmSync(this.folder, { recursive: true, force: true });
    this.folder = undefined;
  }

  private writeFile(input: string): string {
    this.folder ??= mkdtempSync(join(tmpdir(), 'tilebench-'));
    const path = join(this.folder, 'board.txt');
    writeFileSync(path, input);
    return path;
  }
}

interface Question {
  input: string;
  limits: TreeLimits;
  mayBeEmpty: boolean;
  resolve(exchange: Exchange): void;
  askedAt: number;
  /** The process was started for this question. */
  isFresh: boolean;
}

/** Keeps one process, which answers each question with one line. */
export class KeptAliveProgram implements Program {
  private tree: ProcessTree | undefined;
  private question: Question | undefined;

  constructor(
    private readonly command: string,
    private readonly cwd?: string,
  ) {}

  ask(input: string, limits: TreeLimits, mayBeEmpty = false): Promise<Exchange> {
    return new Promise((resolve) => this.put({ input, limits, mayBeEmpty, resolve, askedAt: 0, isFresh: false }));
  }

  async end(): Promise<void> {
    // A question under way must not start the program again.
    if (this.question) this.question.isFresh = true;
    await this.tree?.end();
  }

  private start(): ProcessTree {
    const tree = new ProcessTree(this.command, { cwd: this.cwd });
    this.tree = tree;
    tree.child?.stdout?.on('data', (text: string) => text.includes('\n') && this.hear(tree));
    void tree.ended.then((ending) => this.hear(tree, ending));
    return tree;
  }

  private put(question: Question): void {
    const tree = this.tree?.isRunning ? this.tree : undefined;
    const asked = tree ?? this.start();
    this.question = question;
    question.isFresh = tree === undefined;
    // Whatever came after the last answer is no answer to this question.
    asked.output = '';
    asked.hold(question.limits);
    question.askedAt = performance.now();
    asked.child?.stdin?.write(question.input);
  }

  private hear(tree: ProcessTree, ending?: Ending): void {
    const { question } = this;
    if (question === undefined || tree !== this.tree) return;
    const timeMs = Math.max(0, (ending?.endedAt ?? performance.now()) - question.askedAt);
    const { output } = tree;
    const first = question.mayBeEmpty ? 0 : output.search(/\S/);
    if (ending) {
      this.question = undefined;
      // A program may leave in peace after an answer, and then never saw this question.
      const hadLeft = ending.status === 0 && !question.isFresh && output.trim() === '';
      if (hadLeft) this.put(question);
      else question.resolve({ output, timeMs, ending });
    } else if (first < 0) tree.output = '';
    else if (output.includes('\n', first)) {
      this.question = undefined;
      tree.hold();
      question.resolve({ output: output.slice(0, output.indexOf('\n', first) + 1), timeMs });
    }
  }
}
