// Plans the searches that count every span of a batch of windows, with every filler in the gap. The span
// (left, right) has that many context words on each side of the gap, and round n searches the spans of order n.
// (left, right) extends (left, right - 1) in the trie. It is searched only if its suffix (left - 1, right) has a
// count too, which prunes most searches.

import { COUNTS, CURSORS, ITEM_CAPACITY, PARENTS, ROOT, WORDS } from "./descend";
import { isImported } from "./pages";

const CONTEXT_RADIUS: u32 = 4;
export const MAX_FILLERS: u32 = 1024;
export const MAX_WINDOWS: u32 = 1024;
export const FILLERS = memory.data(4 * MAX_FILLERS);
export const WINDOWS = memory.data(32 * MAX_WINDOWS);

// The batch's non-zero counts, as columns.
export const HIT_WINDOWS = memory.data(4 * ITEM_CAPACITY + 4);
export const HIT_FILLERS = memory.data(4 * ITEM_CAPACITY + 4);
export const HIT_SPANS = memory.data(ITEM_CAPACITY + 1);
export const HIT_COUNTS = memory.data(8 * ITEM_CAPACITY + 8);
let hitCount: u32 = 0;

/** The cell of each item: `window << FILLER_BITS | filler`. */
const CELLS = memory.data(4 * ITEM_CAPACITY + 4);
const FILLER_BITS: u32 = 10;
/** The items of the previous round that have a count, grouped by `left`. */
const MATCHES = memory.data(4 * ITEM_CAPACITY + 4);
const MATCH_STARTS = memory.data(4 * (CONTEXT_RADIUS + 2));
/** For each cell, the index of the last span that had a count, for the suffix check. */
const LAST_SPANS = memory.data(ITEM_CAPACITY);
/** For each `left`, the first item of the current round. */
const ITEM_STARTS = memory.data(4 * (CONTEXT_RADIUS + 2));
/** For each length of left context, the first of its items. There is one item for each window. */
const CONTEXT_STARTS = memory.data(4 * (CONTEXT_RADIUS + 1));

let windowCount: u32 = 0;
let fillerCount: u32 = 0;
let firstWindow: u32 = 0;
let firstFiller: u32 = 0;
let itemCount: u32 = 0;

/** Starts a batch. The offsets are added to the window and filler indices of its hits. */
export function beginSpans(windows: u32, fillers: u32, windowOffset: u32, fillerOffset: u32): void {
  windowCount = windows;
  fillerCount = fillers;
  firstWindow = windowOffset;
  firstFiller = fillerOffset;
  itemCount = 1;
  hitCount = 0;
  memory.fill(LAST_SPANS, 0xff, windowCount * fillerCount);
}

/** Returns the index of (left, right) in core's `SPANS`. */
function getSpanIndex(left: u32, right: u32): u32 {
  return (((left + right) * (left + right + 1)) >> 1) + left - 1;
}

function getWord(window: u32, position: u32): u32 {
  return load<u32>((window << 5) + (position << 2), WINDOWS);
}

function getLastSpanAddress(cell: u32): usize {
  return LAST_SPANS + (cell >> FILLER_BITS) * fillerCount + (cell & (MAX_FILLERS - 1));
}

/** Writes `item` and returns the next free item. To avoid a branch, `isRetained` (0 or 1) is the increment. */
function addItem(item: u32, parent: u32, word: u32, cell: u32, isRetained: u32): u32 {
  store<u32>(item << 2, parent, PARENTS);
  store<u32>(item << 2, word, WORDS);
  store<u32>(item << 2, cell, CELLS);
  return item + isRetained;
}

function hasChildren(item: u32): u32 {
  return <u32>(load<u64>(item << 3, CURSORS) !== 0);
}

function getMatchesAddress(left: u32): usize {
  return MATCHES + (load<u32>(left << 2, MATCH_STARTS) << 2);
}

// Each of the following functions appends items from `firstItem`, and returns the next free item.

/** Plans the span (0, 1), which extends the fillers' unigram items. All windows share those. */
function planFirstBigrams(firstItem: u32): u32 {
  let item = firstItem;
  for (let window: u32 = 0; window < windowCount; window++) {
    const word = getWord(window, CONTEXT_RADIUS);
    for (let filler: u32 = 0; word !== 0 && filler < fillerCount; filler++) {
      item = addItem(item, 1 + filler, word, (window << FILLER_BITS) | filler, 1);
    }
  }
  return item;
}

/** Plans the span (left, 0) for every filler. */
function planAllGapFinal(firstItem: u32, left: u32): u32 {
  let item = firstItem;
  for (let window: u32 = 0; window < windowCount; window++) {
    const context = load<u32>(left << 2, CONTEXT_STARTS) + window;
    for (let filler: u32 = 0; hasChildren(context) && filler < fillerCount; filler++) {
      item = addItem(item, context, load<u32>(filler << 2, FILLERS), (window << FILLER_BITS) | filler, 1);
    }
  }
  return item;
}

/** Plans the span (left, 0) for the fillers that matched (left - 1, 0). */
function planMatchedGapFinal(firstItem: u32, left: u32): u32 {
  let item = firstItem;
  const firstContext = load<u32>(left << 2, CONTEXT_STARTS);
  for (let match = getMatchesAddress(left - 1), end = getMatchesAddress(left); match < end; match += 4) {
    const cell = load<u32>(load<u32>(match) << 2, CELLS);
    const context = firstContext + (cell >> FILLER_BITS);
    const word = load<u32>((cell & (MAX_FILLERS - 1)) << 2, FILLERS);
    item = addItem(item, context, word, cell, hasChildren(context));
  }
  return item;
}

/** Plans the span (left, right) by appending one word to the matches of (left, right - 1). */
function planExtensions(firstItem: u32, left: u32, right: u32): u32 {
  let item = firstItem;
  const suffixSpan = left ? getSpanIndex(left - 1, right) : 0;
  if (left) {
    for (let match = getMatchesAddress(left - 1), end = getMatchesAddress(left); match < end; match += 4) {
      store<u8>(getLastSpanAddress(load<u32>(load<u32>(match) << 2, CELLS)), suffixSpan);
    }
  }
  for (let match = getMatchesAddress(left), end = getMatchesAddress(left + 1); match < end; match += 4) {
    const parent = load<u32>(match);
    const cell = load<u32>(parent << 2, CELLS);
    const lastSpan = <u32>load<u8>(getLastSpanAddress(cell));
    const hasSuffix = <u32>(left === 0) | <u32>isImported | <u32>(lastSpan === suffixSpan);
    const word = getWord(cell >> FILLER_BITS, CONTEXT_RADIUS + right - 1);
    item = addItem(item, parent, word, cell, hasChildren(parent) & hasSuffix);
  }
  return item;
}

/** Plans the search for word number `order` of each left context that has at least `order` words. */
function planContexts(firstItem: u32, order: u32, maxOrder: u32): u32 {
  let item = firstItem;
  for (let length = order; length < maxOrder; length++) {
    const firstParent = load<u32>(length << 2, CONTEXT_STARTS);
    store<u32>(length << 2, item, CONTEXT_STARTS);
    for (let window: u32 = 0; window < windowCount; window++) {
      const parent = order === 1 ? ROOT : firstParent + window;
      item = addItem(item, parent, getWord(window, CONTEXT_RADIUS - length + order - 1), 0, 1);
    }
  }
  return item;
}

/** Appends the items of round `order` to the item table, and returns the table's new length. */
export function planRound(order: u32, maxOrder: u32): u32 {
  let item = itemCount;
  for (let left: u32 = 0; left < order; left++) {
    store<u32>(left << 2, item, ITEM_STARTS);
    if (order === 1) {
      for (let filler: u32 = 0; filler < fillerCount; filler++) {
        item = addItem(item, ROOT, load<u32>(filler << 2, FILLERS), filler, 1);
      }
    } else if (left === order - 1)
      item = order === 2 || isImported ? planAllGapFinal(item, left) : planMatchedGapFinal(item, left);
    else item = order === 2 ? planFirstBigrams(item) : planExtensions(item, left, order - 1 - left);
  }
  store<u32>(order << 2, item, ITEM_STARTS);
  itemCount = planContexts(item, order, maxOrder);
  return itemCount;
}

/** Appends the non-zero counts of round `order` (at least 2) to the hits, and returns the number of hits. */
export function collectRound(order: u32): u32 {
  let match: u32 = 0;
  let hit = hitCount;
  for (let left: u32 = 0; left < order; left++) {
    store<u32>(left << 2, match, MATCH_STARTS);
    const span = getSpanIndex(left, order - 1 - left);
    const end = load<u32>((left + 1) << 2, ITEM_STARTS);
    for (let item = load<u32>(left << 2, ITEM_STARTS); item < end; item++) {
      const count = load<f64>(item << 3, COUNTS);
      const cell = load<u32>(item << 2, CELLS);
      store<u32>(match << 2, item, MATCHES);
      store<u32>(hit << 2, firstWindow + (cell >> FILLER_BITS), HIT_WINDOWS);
      store<u32>(hit << 2, firstFiller + (cell & (MAX_FILLERS - 1)), HIT_FILLERS);
      store<u8>(hit, span, HIT_SPANS);
      store<f64>(hit << 3, count, HIT_COUNTS);
      hit += <u32>(count > 0);
      match += <u32>(count > 0) | <u32>isImported;
    }
  }
  store<u32>(order << 2, match, MATCH_STARTS);
  hitCount = hit;
  return hitCount;
}
