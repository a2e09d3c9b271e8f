/** Work that takes turns, in the order of its arrival. */
export class Line {
  private tail: Promise<unknown> = Promise.resolve();
  private holder: { owner: string; inner: Line } | undefined;

  /**
   * `owner` names work that runs a user's code. That code may itself ask for a turn, which would never come, so what
   * arrives meanwhile from any other owner gets a line of its own.
   */
  take<Result>(work: () => Promise<Result>, owner?: string): Promise<Result> {
    if (this.holder && this.holder.owner !== owner) return this.holder.inner.take(work, owner);
    const result = this.tail.then(() => {
      if (owner !== undefined) this.holder = { owner, inner: new Line() };
      return work();
    });
    const release = (): Promise<unknown> | undefined => {
      const inner = this.holder?.inner;
      this.holder = undefined;
      return inner?.tail;
    };
    this.tail = result.then(release, release);
    return result;
  }
}
