export interface Worker<Task, Result> {
  /** Calls `finish` once for each task, in order. */
  run(tasks: readonly Task[], finish: (result: Result) => void): Promise<void>;
  /** Ends every process that it started. A `run` under way returns early, without further results. */
  close(): Promise<void>;
}

/** Runs several batches of tasks at once. Each job has its own worker for each key, kept until the pool is closed. */
export class JobPool<Key, Task, Result> {
  /** Closing replaces the list, which is how a run under way learns of it. */
  private workers: Map<Key, Worker<Task, Result>>[] = [];
  private closing: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly jobs: number,
    private readonly start: (key: Key) => Promise<Worker<Task, Result>>,
  ) {}

  /** An error or the signal closes the pool. Once it is closed, nothing more is heard of this run. */
  async run(
    batches: Iterator<[Key, Task[]]>,
    hear: (result: Result, task: Task, key: Key) => void,
    signal?: AbortSignal,
  ): Promise<void> {
    const { workers } = this;
    const isOpen = (): boolean => workers === this.workers;
    const close = (): void => void this.close();
    const runJob = async (job: number): Promise<void> => {
      workers[job] ??= new Map();
      for (let next = batches.next(); !next.done && isOpen(); next = batches.next()) {
        const [key, tasks] = next.value;
        const worker = workers[job].get(key) ?? (await this.start(key));
        if (!isOpen()) return worker.close();
        workers[job].set(key, worker);
        let done = 0;
        await worker.run(tasks, (result) => isOpen() && hear(result, tasks[done++], key));
      }
    };
    if (signal?.aborted) return;
    signal?.addEventListener('abort', close);
    try {
      await Promise.all(Array.from({ length: this.jobs }, (_, job) => runJob(job)));
    } catch (error) {
      close();
      throw error;
    } finally {
      signal?.removeEventListener('abort', close);
    }
  }

  /** Settles once every worker is gone. A later run starts new ones. */
  async close(): Promise<void> {
    const open = this.workers.flatMap((byKey) => [...byKey.values()]);
    this.workers = [];
    this.closing = Promise.allSettled([this.closing, ...open.map((worker) => worker.close())]);
    await this.closing;
  }
}
