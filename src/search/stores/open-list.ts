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
  private isInBuckets = false;
  /** Absent while the entries are in the buckets or the heap. */
  private groupsInUse: GroupQueue | undefined = undefined;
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
    return this.isInBuckets ? this.buckets.length === 0 : (this.groupsInUse ?? this.heap).isEmpty;
  }

  reset(meter: Meter): void {
    this.isInBuckets = this.groups === undefined;
    this.groupsInUse = this.groups;
    meter.use(this.groups ?? this.buckets, this.heap);
  }

  push(node: number, cost: number, estimate: number): void {
    if (this.isInBuckets && (cost & BUCKET_COSTS) === cost && (estimate & BUCKET_ESTIMATES) === estimate)
      this.buckets.push(node, (cost + estimate) | 0, cost | 0);
    else this.pushElsewhere(node, cost, estimate);
  }

  /** The list must not be empty. */
  pop(): number {
    return this.isInBuckets ? this.fromBuckets(this.buckets.pop()) : this.firstElsewhere(true);
  }

  /** The node that `pop` would give. */
  peek(): number {
    return this.isInBuckets ? this.fromBuckets(this.buckets.peek()) : this.firstElsewhere(false);
  }

  clear(): void {
    this.buckets.clear();
    while (!this.isEmpty) this.pop();
  }

  /** Call when the priority function has changed its answers. */
  reorder(): void {
    this.groupsInUse?.reorder();
    this.heap.reorder(this.priority);
  }

  private fromBuckets(node: number): number {
    const { priority, tie } = this.buckets;
    this.cost = tie;
    this.estimate = priority - tie;
    return node;
  }

  private firstElsewhere(removes: boolean): number {
    const { groupsInUse: groups, heap } = this;
    const queue = groups ?? heap;
    const node = removes ? queue.pop() : queue.peek();
    this.cost = groups ? groups.cost : heap.tie;
    this.estimate = groups ? groups.estimate : heap.note;
    return node;
  }

  private pushElsewhere(node: number, cost: number, estimate: number): void {
    const { groupsInUse: groups } = this;
    if (groups && (cost & GROUP_VALUES) === cost && (estimate & GROUP_VALUES) === estimate) {
      groups.push(node, cost | 0, estimate | 0);
      return;
    }
    if (groups || this.isInBuckets) this.moveToHeap();
    this.heap.push(node, this.priority(cost, estimate), cost, estimate);
  }

  private moveToHeap(): void {
    const lastGiven = { cost: this.cost, estimate: this.estimate };
    while (!this.isEmpty) this.heap.push(this.pop(), this.priority(this.cost, this.estimate), this.cost, this.estimate);
    Object.assign(this, lastGiven);
    this.isInBuckets = false;
    this.groupsInUse = undefined;
  }
}
