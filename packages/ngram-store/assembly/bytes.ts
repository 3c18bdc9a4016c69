/** The padding required after any buffer that `copyShort` or a varint function accesses. */
export const PADDING_BYTES: u32 = 64;

/** Copies forward, and overruns by up to 32 bytes. For short lengths, the setup of `memory.copy` costs more. */
export function copyShort(target: usize, source: usize, length: u32): void {
  let offset: u32 = 0;
  do {
    const low = v128.load(source + offset);
    const high = v128.load(source + offset, 16);
    v128.store(target + offset, low);
    v128.store(target + offset, high, 16);
    offset += 32;
  } while (offset < length);
}
