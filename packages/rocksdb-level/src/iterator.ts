import { AbstractIterator, type AbstractIteratorOptions } from "abstract-level";
import type RocksDB from "rocksdb-native";

/** The iterator options of abstract-level, with encoded keys. */
export type RangeOptions = AbstractIteratorOptions<Buffer, Buffer>;

type Entries = AsyncIterator<{ key: Buffer; value: Buffer | null }>;

const ENTRIES_PER_READ = 256;
const EMPTY_BUFFER = Buffer.alloc(0);

/** Returns the smallest key greater than `key`. */
const getSuccessor = (key: Buffer): Buffer => Buffer.concat([key, Buffer.alloc(1)]);

/** Iterates over one snapshot. rocksdb-native cannot seek, so a seek starts a new scan of that snapshot. */
export class RocksIterator extends AbstractIterator<object, Buffer, Buffer> {
  readonly #snapshot: RocksDB;
  readonly #options: RangeOptions;
  /** The range is converted to a half-open one, because rocksdb-native treats an empty bound as no bound. */
  readonly #lowerBound: Buffer;
  readonly #upperBound: Buffer | undefined;
  #seekTarget: Buffer | undefined;
  #entries: Entries | undefined;
  #hasPendingSeek = false;

  constructor(db: object, snapshot: RocksDB, options: RangeOptions) {
    super(db, options);
    this.#snapshot = snapshot;
    this.#options = options;
    this.#lowerBound = options.gte ?? (options.gt ? getSuccessor(options.gt) : EMPTY_BUFFER);
    this.#upperBound = options.lte ? getSuccessor(options.lte) : options.lt;
  }

  #isInRange(key: Buffer): boolean {
    return key.compare(this.#lowerBound) >= 0 && (!this.#upperBound || key.compare(this.#upperBound) < 0);
  }

  #beginScan(): Entries | undefined {
    const { reverse, values } = this.#options;
    const target = this.#seekTarget;
    if (!this.#isInRange(target ?? this.#lowerBound)) return undefined;
    const gte = target && !reverse ? target : this.#lowerBound;
    const lt = target && reverse ? getSuccessor(target) : this.#upperBound;
    return this.#snapshot
      .iterator({ gte, lt, reverse, values, capacity: ENTRIES_PER_READ })
      [Symbol.asyncIterator]();
  }

  async #endScan(): Promise<void> {
    await this.#entries?.return?.();
    this.#entries = undefined;
    this.#hasPendingSeek = false;
  }

  async _next(): Promise<[Buffer | undefined, Buffer | undefined] | undefined> {
    if (this.#hasPendingSeek) await this.#endScan();
    this.#entries ??= this.#beginScan();
    const next = await this.#entries?.next();
    if (!next || next.done) return undefined;
    const { keys, values } = this.#options;
    return [keys ? next.value.key : undefined, values ? (next.value.value ?? EMPTY_BUFFER) : undefined];
  }

  _seek(target: Buffer): void {
    this.#seekTarget = target;
    this.#hasPendingSeek = true;
  }

  async _close(): Promise<void> {
    await this.#endScan();
    await this.#snapshot.close();
  }
}
