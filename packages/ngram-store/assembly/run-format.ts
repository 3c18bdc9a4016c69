// A run is a sorted, front-coded list of distinct windows of up to five word ids. A record is a header byte, a varint
// for each word after the prefix that it shares with the previous record, and a varint count unless that is 1.

/** Header bits 0 to 2 are the shared prefix's length, and bits 3 to 5 are the window's length. */
export const LENGTH_SHIFT: u32 = 3;
export const FIELD_MASK: u32 = 7;
export const HAS_COUNT: u32 = 1 << 6;
export const MAX_RECORD_BYTES: u32 = 1 + 5 * 5 + 8;
