type NumberArray = Uint8Array | Uint32Array | Int32Array | Float32Array | Float64Array;

/** Returns `array` if it has at least `length` elements, or else a copy of at least twice its length. */
export function ensureCapacity<Typed extends NumberArray>(array: Typed, length: number): Typed {
  if (length <= array.length) return array;
  const grown = new (array.constructor as new (length: number) => Typed)(Math.max(length, 2 * array.length));
  grown.set(array);
  return grown;
}
