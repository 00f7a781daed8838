// The build compiles one module per peg count and defines PEGS, so that every test on it folds away.
// A code is packed four bits a peg, first peg lowest. A reply is `black * 8 + white`.

export const COLORS: i32 = 10;
export const REPLIES: i32 = PEGS * 8 + 1;

const MAX_CODES: i32 = PEGS === 6 ? 1_000_000 : PEGS === 5 ? 100_000 : 10_000;
/** The largest set that guesses can be ranked on. */
const MAX_RANKED: i32 = 60_032;
export const MAX_SHORTLIST: i32 = 1024;
/** The bytes of a plane that has a bit for each of those codes. */
export const MAX_STRIDE: i32 = MAX_RANKED / 8;

// The large buffers lie past the static data, because the optimiser takes seconds to go through megabytes of zeros.

/** In: the codes to work on, u32 each. */
export const CODES: usize = 1 << 18;
/** Out: the same codes, grouped by reply. */
export const GROUPED: usize = CODES + MAX_CODES * 4;
/** In: what a part of each size costs, f64 each. It must be convex, start at 0 and hold whole numbers. */
export const COSTS: usize = GROUPED + MAX_CODES * 4;
/** "This position has this colour", then "this colour occurs more than so many times". */
export const PLANES: usize = COSTS + (MAX_RANKED + 2) * 8;
const END: usize = PLANES + 2 * PEGS * COLORS * MAX_STRIDE;

if (__heap_base > CODES) unreachable();
memory.grow(i32(END >> 16) + 1 - memory.size());

/** Out: how many codes give each reply, u32 each. */
export const SIZES: usize = memory.data(REPLIES * 4, 16);

export function costOf(size: i32): f64 {
  return load<f64>(size << 3, COSTS);
}

export function colorAt(code: u32, position: i32): i32 {
  return (code >> (position << 2)) & 15;
}
