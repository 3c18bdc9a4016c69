import { addTileMass, addTileToHeap, finishSelection, startSelection } from "./select";

export { allocate } from "@tallygram/numeric/assembly/heap";

/** The number of words scored at a time, chosen so that their scores stay in the L1 cache. */
const TILE_SIZE: u32 = 4096;
const TILE_SCORES = memory.data(4 * 4096, 64);

/**
 * Adds the gains in `list` to the tile that starts at `firstWord`, and returns the address of the first entry past
 * the tile. An entry is a word id and a gain. The ids ascend, and end with the sentinel 2^32 - 1.
 */
function addGains(list: usize, firstWord: u32): usize {
  const scores = TILE_SCORES - 4 * firstWord;
  const endWord = firstWord + TILE_SIZE;
  let entry = list;
  for (let word = load<u32>(entry); word < endWord; word = load<u32>(entry)) {
    store<f32>(scores + 4 * word, load<f32>(scores + 4 * word) + load<f32>(entry, 4));
    entry += 8;
  }
  return entry;
}

/**
 * Scores each word but `excludedWord` as its base score plus its gains in `listCount` lists. `lists` holds their
 * addresses, and is overwritten. Writes the `top` best ids, then their scores, at `results`, which needs space for
 * `top` + 1 more pairs after those. If `computesMass`, returns the sum over all words of 10^(score - best score).
 */
export function searchGap(
  baseScores: usize,
  wordCount: u32,
  lists: usize,
  listCount: u32,
  excludedWord: u32,
  results: usize,
  top: u32,
  computesMass: bool,
): f64 {
  startSelection(results + 8 * top, top);
  for (let firstWord: u32 = 0; firstWord < wordCount; firstWord += TILE_SIZE) {
    const tileSize = min(TILE_SIZE, wordCount - firstWord);
    memory.copy(TILE_SCORES, baseScores + 4 * firstWord, 4 * tileSize);
    for (let list = lists; list < lists + 4 * listCount; list += 4)
      store<usize>(list, addGains(load<usize>(list), firstWord));
    if (excludedWord - firstWord < tileSize)
      store<f32>(TILE_SCORES + 4 * (excludedWord - firstWord), f32.NEGATIVE_INFINITY);
    addTileToHeap(TILE_SCORES, tileSize, firstWord);
    if (computesMass) addTileMass(TILE_SCORES, tileSize);
  }
  return finishSelection(results, results + 4 * top);
}
