import { parseOutputNumber, runProcess } from "../measure.ts";

// The score matrix is computed in batches of rows, because all of it would take gigabytes. Only cdist is timed.
const SCRIPT = `
import sys, time, numpy
from rapidfuzz import process
from rapidfuzz.distance import LCSseq
foreign, english = (open(path, encoding="utf-8").read().split() for path in sys.argv[1:3])
seconds = match_count = 0
for index in range(0, len(foreign), 5000):
    start_time = time.perf_counter()
    scores = process.cdist(foreign[index:index + 5000], english, scorer=LCSseq.normalized_similarity, score_cutoff=0.58, dtype=numpy.float32, workers=1)
    seconds += time.perf_counter() - start_time
    match_count += numpy.count_nonzero(scores)
print("seconds", seconds, "matches", match_count)
`;

/** Returns the seconds that one thread takes to find the pairs of two word lists with LCSR >= 0.58, and their count. */
export async function measureRapidfuzzSearch(python: string, listPaths: string[]): Promise<number[]> {
  const run = await runProcess([python, "-c", SCRIPT, ...listPaths]);
  return [parseOutputNumber(run, /seconds (\S+)/), parseOutputNumber(run, /matches (\S+)/)];
}
