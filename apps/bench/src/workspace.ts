import { existsSync } from "node:fs";
import { rename, rm, writeFile } from "node:fs/promises";
import { join, resolve } from "node:path";
import { DOMAINS, type Domain, readAvailable, readHeldOutText } from "@tallygram/datasets";
import { listInputs, readTexts } from "@tallygram/io";
import type { NgramIndex } from "@tallygram/ngram-index/internal";
import { openStore } from "@tallygram/ngram-store";
import { type ProcessOptions, type ProcessRun, runProcess } from "./measure.ts";
import type { Peers } from "./peers/installed.ts";
import type { Cell } from "./results.ts";

/** The inputs that all suites share. */
export interface WorkspaceOptions {
  /** The absolute path of the data directory. */
  data: string;
  /** The directory for built files. */
  work: string;
  /** The directory of the Write & Improve M2 files, whose license does not allow redistribution. */
  writeImprove?: string;
  /** The paths of the programs to compare with. */
  peers: Peers;
  /** The path of the `tallygram` script. */
  cli: string;
  /** Multiplies the fixed sample sizes and repetition counts of the suites, for a smoke test. Default: 1. */
  workloadScale?: number;
  /** Called with progress messages. */
  log(message: string): void;
}

/** Gives the suites their data and peers, and caches the files that are built from the data. */
export class Workspace {
  readonly options: WorkspaceOptions;
  readonly dataDirectory: string;
  readonly corpusDirectory: string;
  #store: Promise<NgramIndex> | undefined;

  constructor(options: WorkspaceOptions) {
    this.options = options;
    this.dataDirectory = options.data;
    this.corpusDirectory = join(options.data, "corpus", "general");
  }

  /** Resolves `name` against the work directory. */
  getPath(name: string): string {
    return resolve(this.options.work, name);
  }

  /** Returns `count` times `workloadScale`, rounded up. */
  scaleCount(count: number): number {
    return Math.ceil(count * (this.options.workloadScale ?? 1));
  }

  /** Returns the first `workloadScale` fraction of `items`. */
  scaleList<Item>(items: readonly Item[]): Item[] {
    return items.slice(0, this.scaleCount(items.length));
  }

  runCli(args: readonly string[], options?: ProcessOptions): Promise<ProcessRun> {
    return runProcess([process.execPath, this.options.cli, ...args], options);
  }

  /** Reads the tuning half of the held-out general text. */
  readTuningText(): Promise<string> {
    return readHeldOutText(this.dataDirectory, "general", "tuning");
  }

  /** Reads the reporting half of the held-out text of `domain`. */
  readTestText(domain: Domain = "general"): Promise<string> {
    return readHeldOutText(this.dataDirectory, domain, "reporting");
  }

  /** Calls `transform` on the test text of each of `DOMAINS`. The result is `undefined` for a missing domain. */
  mapTestTexts<Result>(
    transform: (text: string) => Result | Promise<Result>,
  ): Promise<(Result | undefined)[]> {
    return readAvailable(this.dataDirectory, DOMAINS, async (domain) =>
      transform(await this.readTestText(domain)),
    );
  }

  /** Builds a table row for each of the data sets `names`. The row of a missing data set has only its name. */
  async buildDataSetRows<Name extends string>(
    names: readonly Name[],
    buildCells: (name: Name) => Promise<Cell[]>,
  ): Promise<Cell[][]> {
    const rows = await readAvailable(this.dataDirectory, names, buildCells);
    return names.map((name, index) => [name, ...(rows[index] ?? [])]);
  }

  /** Replaces the file or directory `name`. `build` writes to a temporary path, which is renamed on success. */
  async rebuild<Result>(name: string, build: (path: string) => Promise<Result>): Promise<Result> {
    this.options.log(`building ${name}`);
    const tempPath = this.getPath(`unfinished-${name}`);
    for (const path of [tempPath, this.getPath(name)]) await rm(path, { recursive: true, force: true });
    const result = await build(tempPath);
    await rename(tempPath, this.getPath(name));
    return result;
  }

  /** Calls {@link rebuild} unless `name` exists, and returns its path. */
  async buildIfMissing(name: string, build: (path: string) => Promise<unknown>): Promise<string> {
    if (!existsSync(this.getPath(name))) await this.rebuild(name, build);
    return this.getPath(name);
  }

  /** Writes the file `name` in the work directory, and returns its path. */
  async writeFile(name: string, content: Parameters<typeof writeFile>[1]): Promise<string> {
    await writeFile(this.getPath(name), content);
    return this.getPath(name);
  }

  /** Like {@link writeFile}, with a newline after each of `lines`. */
  writeLines(name: string, lines: readonly string[]): Promise<string> {
    return this.writeFile(name, `${lines.join("\n")}\n`);
  }

  /** Replaces the store `name` by running the `count` command with `args`. */
  rebuildStore(name: string, ...args: string[]): Promise<ProcessRun> {
    return this.rebuild(name, (path) => this.runCli(["count", ...args, "--store", path]));
  }

  /** Returns the path of the n-gram store of the corpus. */
  async buildStore(): Promise<string> {
    // A missing corpus must throw in this process, so that the suite is skipped.
    await listInputs([this.corpusDirectory]);
    if (!existsSync(this.getPath("store"))) await this.rebuildStore("store", this.corpusDirectory);
    return this.getPath("store");
  }

  /** Opens the n-gram store of the corpus. It stays open until {@link closeStore}. */
  openStore(): Promise<NgramIndex> {
    this.#store ??= this.buildStore().then(openStore);
    return this.#store;
  }

  async closeStore(): Promise<void> {
    const store = await this.#store?.catch(() => undefined);
    this.#store = undefined;
    await store?.close();
  }

  /** Returns the paths of the corpus files by descending size. */
  async listCorpusFiles(): Promise<string[]> {
    const inputs = await listInputs([this.corpusDirectory]);
    return inputs.sort((a, b) => (b.bytes ?? 0) - (a.bytes ?? 0)).map(({ path }) => path);
  }

  /** Yields the text of the corpus in chunks, with a newline after each file. */
  async *readCorpus(): AsyncIterable<string> {
    for (const input of await listInputs([this.corpusDirectory])) {
      yield* readTexts([input]);
      yield "\n";
    }
  }

  /** Returns the path of the corpus as one uncompressed file. */
  buildPlainCorpus(): Promise<string> {
    return this.buildIfMissing("corpus.txt", (path) => writeFile(path, this.readCorpus()));
  }

  /** Parses the corpus with the CLI, and writes CoNLL-U to `stdoutPath`. */
  async parseCorpus(stdoutPath: string): Promise<ProcessRun> {
    return this.runCli(["parse", "--input", await this.buildPlainCorpus()], { stdoutPath });
  }

  /** Returns the path of the (head, noun) pair counts of the parsed corpus. */
  buildPairCounts(): Promise<string> {
    return this.buildIfMissing("pairs.counts", async (path) => {
      const { countPairs, writeCounts } = await import("@tallygram/selpref-dsp/node/internal");
      const treebankPath = await this.buildIfMissing("corpus.conllu", (output) => this.parseCorpus(output));
      await writeCounts(path, await countPairs([treebankPath]));
    });
  }
}
