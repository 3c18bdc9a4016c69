import { existsSync } from "node:fs";
import { mkdir } from "node:fs/promises";
import { join } from "node:path";
import { type AbstractDatabaseOptions, AbstractLevel } from "abstract-level";
import RocksDB from "rocksdb-native";
import { type RangeOptions, RocksIterator } from "./iterator.ts";

/** The options of abstract-level, and two more. */
export interface RocksLevelOptions<K, V> extends AbstractDatabaseOptions<K, V> {
  /** Takes no lock and writes nothing, so any number of processes can open the database at once. */
  readOnly?: boolean;
  /** Tuning options for rocksdb-native, such as `writeBufferSize` and `blockCache`. */
  rocksdb?: Record<string, unknown>;
}

type OpenOptions = RocksLevelOptions<unknown, unknown>;
type Operation = { type: "put"; key: Buffer; value: Buffer } | { type: "del"; key: Buffer };

const DELETES_PER_BATCH = 1000;

/** An abstract-level database that is stored in RocksDB. The `_` methods implement its private API. */
export class RocksLevel<K = string, V = string> extends AbstractLevel<Buffer | Uint8Array | string, K, V> {
  /** The directory of the database. */
  readonly location: string;
  #db!: RocksDB;
  #isWritable = false;

  /**
   * @param location The directory of the database. By default it is created if it is missing.
   * @throws {TypeError} If `location` is not a non-empty string.
   */
  constructor(location: string, options?: RocksLevelOptions<K, V>) {
    if (typeof location !== "string" || location === "")
      throw new TypeError("The first argument 'location' must be a non-empty string");
    const capabilities = { permanence: true, createIfMissing: true, errorIfExists: true, has: true };
    super({ encodings: { buffer: true }, implicitSnapshots: true, ...capabilities }, options);
    this.location = location;
  }

  async _open({ createIfMissing, errorIfExists, readOnly = false, rocksdb }: OpenOptions): Promise<void> {
    const exists = existsSync(join(this.location, "CURRENT"));
    if (exists && errorIfExists) throw new Error(`${this.location} exists (errorIfExists is true)`);
    if (!exists && (readOnly || !createIfMissing)) throw new Error(`${this.location} does not exist`);
    if (!exists) await mkdir(this.location, { recursive: true });
    this.#db = new RocksDB(this.location, { ...rocksdb, readOnly, createIfMissing: !exists });
    this.#isWritable = !readOnly;
    await this.#db.ready();
  }

  async _close(): Promise<void> {
    try {
      // Flushes the write-ahead log to table files. Otherwise every read-only open would have to replay it.
      if (this.#isWritable) await this.#db.flush();
    } finally {
      await this.#db.close();
    }
  }

  async _get(key: Buffer): Promise<Buffer | undefined> {
    return (await this._getMany([key]))[0];
  }

  async _getMany(keys: Buffer[]): Promise<(Buffer | undefined)[]> {
    const snapshot = this.#db.snapshot();
    const batch = snapshot.read({ capacity: keys.length });
    const values = Promise.all(keys.map((key) => batch.get(key)));
    // A failed read also rejects its own promise in `values`, with the cause.
    await Promise.allSettled([values, batch.flush()]);
    // The database cannot close until every batch is destroyed.
    batch.destroy();
    await snapshot.close();
    return (await values).map((value) => value ?? undefined);
  }

  async _has(key: Buffer): Promise<boolean> {
    return (await this._get(key)) !== undefined;
  }

  async _hasMany(keys: Buffer[]): Promise<boolean[]> {
    return (await this._getMany(keys)).map((value) => value !== undefined);
  }

  _put(key: Buffer, value: Buffer): Promise<void> {
    return this._batch([{ type: "put", key, value }]);
  }

  _del(key: Buffer): Promise<void> {
    return this._batch([{ type: "del", key }]);
  }

  async _batch(operations: Operation[]): Promise<void> {
    const batch = this.#db.write({ capacity: operations.length });
    try {
      for (const operation of operations) {
        if (operation.type === "put") batch.tryPut(operation.key, operation.value);
        else batch.tryDelete(operation.key);
      }
      await batch.flush();
    } finally {
      batch.destroy();
    }
  }

  async _clear(options: RangeOptions): Promise<void> {
    await using iterator = this.keys<Buffer>({ ...options, keyEncoding: "buffer" });
    for (;;) {
      const keys = await iterator.nextv(DELETES_PER_BATCH);
      if (keys.length === 0) return;
      await this._batch(keys.map((key) => ({ type: "del", key })));
    }
  }

  _iterator(options: object): object {
    return new RocksIterator(this, this.#db.snapshot(), options);
  }
}
