/**
 * Sets the label of each point x to the nearest center c, which maximizes x.c - |c|^2 / 2, and returns the number of
 * labels that changed. `centers` is a matrix with a column for each center: `width` rows of coordinates, a row of
 * -|c|^2 / 2, and a row for temporary scores. `columnCount` is a multiple of 16.
 * The maximum is tracked inside the product loop: a separate pass with numeric's `findMaxIndex` is 23% slower.
 */
export function assignPoints(
  points: usize,
  pointCount: u32,
  width: u32,
  centers: usize,
  columnCount: u32,
  labels: usize,
): u32 {
  let changedCount: u32 = 0;
  const rowBytes: u32 = 4 * columnCount;
  const scores = centers + (width + 1) * rowBytes;
  for (let point: u32 = 0; point < pointCount; point++) {
    const vector = points + 4 * width * point;
    let maxScore = f32x4.splat(f32.NEGATIVE_INFINITY);
    for (let tile: u32 = 0; tile < rowBytes; tile += 64) {
      const biases = centers + width * rowBytes + tile;
      let a = v128.load(biases);
      let b = v128.load(biases, 16);
      let c = v128.load(biases, 32);
      let d = v128.load(biases, 48);
      for (let address = vector, row = centers + tile; row < biases; address += 4, row += rowBytes) {
        const value = v128.load32_splat(address);
        a = f32x4.add(a, f32x4.mul(value, v128.load(row)));
        b = f32x4.add(b, f32x4.mul(value, v128.load(row, 16)));
        c = f32x4.add(c, f32x4.mul(value, v128.load(row, 32)));
        d = f32x4.add(d, f32x4.mul(value, v128.load(row, 48)));
      }
      v128.store(scores + tile, a);
      v128.store(scores + tile, b, 16);
      v128.store(scores + tile, c, 32);
      v128.store(scores + tile, d, 48);
      maxScore = f32x4.pmax(maxScore, f32x4.pmax(f32x4.pmax(a, b), f32x4.pmax(c, d)));
    }
    maxScore = f32x4.pmax(maxScore, v128.shuffle<f32>(maxScore, maxScore, 2, 3, 0, 1));
    maxScore = f32x4.pmax(maxScore, v128.shuffle<f32>(maxScore, maxScore, 1, 0, 3, 2));
    const bestScore = f32x4.extract_lane(maxScore, 0);
    if (load<f32>(scores + 4 * load<u32>(labels + 4 * point)) === bestScore) continue;
    let label: u32 = 0;
    while (label + 1 < columnCount && load<f32>(scores + 4 * label) !== bestScore) label++;
    store<u32>(labels + 4 * point, label);
    changedCount++;
  }
  return changedCount;
}
