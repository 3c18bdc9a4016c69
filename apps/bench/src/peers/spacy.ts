import { buildArgs, parseOutputNumber, runProcess } from "../measure.ts";

const SCRIPT = `
import sys, time, spacy
excluded = ["ner"] + (["parser", "lemmatizer"] if sys.argv[2] == "tags" else [])
nlp = spacy.load("en_core_web_sm", exclude=excluded)
lines = [line.strip() for line in open(sys.argv[1], encoding="utf-8") if line.strip()]
start_time = time.perf_counter()
token_count = sum(len(doc) for doc in nlp.pipe(lines))
print("rate", token_count / (time.perf_counter() - start_time))
`;

/** Returns the tokens per second of spaCy's small English pipeline on the file at `path`, in one thread. */
export async function measureSpacyThroughput(python: string, path: string, depth: string): Promise<number> {
  const command = buildArgs`env OMP_NUM_THREADS=1 OPENBLAS_NUM_THREADS=1 ${python} -c ${SCRIPT} ${path} ${depth}`;
  return parseOutputNumber(await runProcess(command), /rate (\S+)/);
}
