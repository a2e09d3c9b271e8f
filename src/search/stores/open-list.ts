import type { Meter, Store } from '../meter.js';
import { BucketQueue } from './bucket-queue.js';
import { GroupQueue } from './group-queue.js';
import { Heap } from './heap.js';

/** Masks of the whole costs and estimates that each queue serves. A bucket has a word for every cost. */
const BUCKET_COSTS = 2 ** 11 - 1;
const BUCKET_ESTIMATES = 2 ** 16 - 1;
const GROUP_VALUES = 2 ** 30 - 1;

type Priority = (cost: number, estimate: number) => number;
const sum: Priority = (cost, estimate) => cost + estimate;

/**
 * The nodes that wait to be expanded: lowest priority first, then highest cost, then newest. Whole numbers go into
 * buckets, or into groups if there is a priority function. The first entry that does not fit them moves all to a heap,
 * where the newest is the highest node.
 */
export class OpenList implements Store {
  /** Those of the entry that `pop` or `peek` last gave. */
  cost = 0;
  estimate = 0;
  private length = 0;
  private isInHeap = false;
  private readonly buckets = new BucketQueue();
  private readonly groups: GroupQueue | undefined;
  private readonly heap = new Heap();
  private readonly priority: Priority;

  /** The priority is cost + estimate, unless one is given. */
  constructor(priority?: Priority) {
    this.groups = priority && new GroupQueue(priority);
    this.priority = priority ?? sum;
  }

  get isEmpty(): boolean {
    return this.length === 0;
  }

  reset(meter: Meter): void {
    this.length = 0;
    this.isInHeap = false;
    meter.use(this.groups ?? this.buckets, this.heap);
  }

  push(node: number, cost: number, estimate: number): void {
    const { groups } = this;
    if (this.isInHeap) this.pushToHeap(node, cost, estimate);
    else if (groups === undefined && (cost & BUCKET_COSTS) === cost && (estimate & BUCKET_ESTIMATES) === estimate)
      this.buckets.push(node, (cost + estimate) | 0, cost | 0);
    else if (groups !== undefined && (cost & GROUP_VALUES) === cost && (estimate & GROUP_VALUES) === estimate)
      groups.push(node, cost | 0, estimate | 0);
    else this.moveToHeap(node, cost, estimate);
    this.length++;
  }

  /** The list must not be empty. */
  pop(): number {
    this.length--;
    return this.first(true);
  }

  /** The node that `pop` would give. */
  peek(): number {
    return this.first(false);
  }

  /** Call when the priority function has changed its answers. */
  reorder(): void {
    if (this.isInHeap) this.heap.reorder(this.priority);
    else this.groups?.reorder();
  }

  private first(removes: boolean): number {
    if (this.isInHeap) return this.firstInHeap(removes);
    const { groups, buckets } = this;
    if (groups !== undefined) {
      const node = removes ? groups.pop() : groups.peek();
      this.cost = groups.cost;
      this.estimate = groups.estimate;
      return node;
    }
    const node = removes ? buckets.pop() : buckets.peek();
    this.cost = buckets.tie;
    this.estimate = buckets.priority - buckets.tie;
    return node;
  }

  private firstInHeap(removes: boolean): number {
    const { heap } = this;
    const node = removes ? heap.pop() : heap.peek();
    this.cost = heap.tie;
    this.estimate = heap.note;
    return node;
  }

  private pushToHeap(node: number, cost: number, estimate: number): void {
    this.heap.push(node, this.priority(cost, estimate), cost, estimate);
  }

  private moveToHeap(node: number, cost: number, estimate: number): void {
    const lastGiven = { cost: this.cost, estimate: this.estimate };
    for (let left = this.length; left > 0; left--) this.pushToHeap(this.first(true), this.cost, this.estimate);
    Object.assign(this, lastGiven);
    this.isInHeap = true;
    this.pushToHeap(node, cost, estimate);
  }
}
