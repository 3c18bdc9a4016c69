// The memory layout of one training example, as src/row-store.ts writes it.
//
// A row is a header followed by its shared entries, each a u32 index and an f32 value. A shared entry has a weight
// for every class, at `index * classCount + classIndex`. If there are class-specific features, a table follows with
// the offset and squared norm of each class's segment, and then the segments, whose indices address single weights.

export const HEADER_BYTES: u32 = 16;
export const ENTRY_BYTES: u32 = 8;

export function getClass(row: usize): u32 {
  return load<u32>(row);
}

export function getRowIndex(row: usize): u32 {
  return load<u32>(row, 4);
}

/** Returns the squared norm of the shared entries of `row`. */
export function getSharedNorm(row: usize): f64 {
  return <f64>load<f32>(row, 8);
}

export function getSharedBytes(row: usize): u32 {
  return load<u32>(row, 12);
}

/** Returns the address after the last shared entry of `row`. */
export function getSharedEnd(row: usize): usize {
  return row + HEADER_BYTES + getSharedBytes(row);
}

function multiplyEntry(entry: usize, column: usize, stride: u32): f64 {
  return load<f64>(column + load<u32>(entry) * stride) * <f64>load<f32>(entry, 4);
}

/** Returns the dot product of the entries in [`start`, `end`) with the weights at `column`, `stride` bytes apart. */
export function dot(start: usize, end: usize, column: usize, stride: u32): f64 {
  let evenSum: f64 = 0;
  let oddSum: f64 = 0;
  let entry = start;
  for (; entry + 4 * ENTRY_BYTES <= end; entry += 4 * ENTRY_BYTES) {
    evenSum += multiplyEntry(entry, column, stride) + multiplyEntry(entry + 8, column, stride);
    oddSum += multiplyEntry(entry + 16, column, stride) + multiplyEntry(entry + 24, column, stride);
  }
  for (; entry < end; entry += ENTRY_BYTES) evenSum += multiplyEntry(entry, column, stride);
  return evenSum + oddSum;
}

/** Adds `scale` times the entries in [`start`, `end`) to the weights at `column`, `stride` bytes apart. */
export function addScaled(start: usize, end: usize, column: usize, stride: u32, scale: f64): void {
  for (let entry = start; entry < end; entry += ENTRY_BYTES) {
    const address = column + load<u32>(entry) * stride;
    store<f64>(address, load<f64>(address) + scale * <f64>load<f32>(entry, 4));
  }
}

/** Calls `dot` on the shared entries of `row`. */
export function dotShared(row: usize, column: usize, stride: u32): f64 {
  return dot(row + HEADER_BYTES, getSharedEnd(row), column, stride);
}

/** Calls `addScaled` on the shared entries of `row`. */
export function addShared(row: usize, column: usize, stride: u32, scale: f64): void {
  addScaled(row + HEADER_BYTES, getSharedEnd(row), column, stride, scale);
}
