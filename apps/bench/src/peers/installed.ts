import { existsSync } from "node:fs";
import { dirname, resolve } from "node:path";
import which from "which";
import { runProcess } from "../measure.ts";

/** The path of each available peer: a directory, an executable or a Python interpreter. See docs/benchmarks.md. */
export type Peers = Partial<Record<keyof typeof PEER_FINDERS, string>>;

const findExecutable = async (name: string): Promise<string | undefined> =>
  (await which(name, { nothrow: true })) ?? undefined;

async function findExecutableDirectory(name: string): Promise<string | undefined> {
  const path = await findExecutable(name);
  return path && dirname(path);
}

async function findPythonWithModule(module: string): Promise<string | undefined> {
  const python = await findExecutable("python3");
  const script = `import importlib.util; print(importlib.util.find_spec("${module}") is not None)`;
  return python && (await runProcess([python, "-c", script])).output.trim() === "True" ? python : undefined;
}

/** The programs that the suites compare Tallygram with. Each function returns the path of one, if it is installed. */
export const PEER_FINDERS = {
  kenlm: () => findExecutableDirectory("kenlm_benchmark"),
  tongrams: () => findExecutableDirectory("lookup_perf_test"),
  harper: () => [resolve("node_modules", "harper.js")].find(existsSync),
  liblinear: () => findExecutable("liblinear-train"),
  spacy: () => findPythonWithModule("en_core_web_sm"),
  rapidfuzz: () => findPythonWithModule("rapidfuzz"),
  fastsubs: () => findExecutable("fastsubs"),
  scode: () => findExecutable("scode"),
};

/** Adds to `specified` the other peers on the PATH, in its `python3`, and in the working directory's node_modules. */
export async function findInstalledPeers(specified: Peers): Promise<Peers> {
  const peers: Record<string, string | undefined> = { ...specified };
  for (const [name, findPath] of Object.entries(PEER_FINDERS)) peers[name] ??= await findPath();
  return peers;
}
