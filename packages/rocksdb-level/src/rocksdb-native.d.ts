// The part of rocksdb-native's API that this package uses. The module has no type declarations.
declare module "rocksdb-native" {
  interface Batch {
    flush(): Promise<void>;
    destroy(): void;
  }

  export default class RocksDB {
    constructor(path: string, options: object);
    ready(): Promise<void>;
    close(): Promise<void>;
    flush(): Promise<void>;
    snapshot(): RocksDB;
    read(options: { capacity: number }): Batch & { get(key: Buffer): Promise<Buffer | null> };
    write(options: { capacity: number }): Batch & {
      tryPut(key: Buffer, value: Buffer): void;
      tryDelete(key: Buffer): void;
    };
    iterator(options: object): AsyncIterable<{ key: Buffer; value: Buffer | null }>;
  }
}
