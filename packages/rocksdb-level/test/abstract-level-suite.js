// abstract-level's test suite uses tape, so it runs in a separate process.
import { join } from "node:path";
import { RocksLevel } from "@tallygram/rocksdb-level";
import suite from "abstract-level/test/index.js";
import test from "tape";

let databaseCount = 0;
suite({ test, factory: (options) => new RocksLevel(join(process.argv[2], `${databaseCount++}`), options) });
