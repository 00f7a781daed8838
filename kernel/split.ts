import { CODES, colorAt, GROUPED, REPLIES, SIZES } from './layout';

// One pair at a time, for when a set meets too few guesses to be worth slicing into bits.

const CURSORS: usize = memory.data(REPLIES * 4, 16);
/** A set of replies fits one word, and so does the unary count of ten colours. */
const UNARIES: usize = memory.data(64 * 8, 16);

function withPeg(unary: u64, color: i32): u64 {
  const shift = u64(color * 6);
  return unary + (unary & (u64(63) << shift)) + (u64(1) << shift);
}

/** Six bits a colour, one set for each peg of it. Two of these ANDed have a bit for every key. */
function unaryOf(code: u32): u64 {
  let unary = withPeg(withPeg(0, colorAt(code, 0)), colorAt(code, 1));
  if (PEGS > 2) unary = withPeg(unary, colorAt(code, 2));
  if (PEGS > 3) unary = withPeg(unary, colorAt(code, 3));
  if (PEGS > 4) unary = withPeg(unary, colorAt(code, 4));
  if (PEGS > 5) unary = withPeg(unary, colorAt(code, 5));
  return unary;
}

function replyOf(difference: u32, sharedUnary: u64): i32 {
  const folded = difference | (difference >> 2);
  const black = PEGS - i32(popcnt((folded | (folded >> 1)) & 0x111111));
  return black * 7 + i32(popcnt(sharedUnary));
}

/** Copies the codes that give this reply to GROUPED, and returns how many they are. */
export function keep(count: i32, guess: u32, reply: i32): i32 {
  const unary = unaryOf(guess);
  let kept = 0;
  for (let index = 0; index < count; index++) {
    const code = load<u32>(index << 2, CODES);
    store<u32>(kept << 2, code, GROUPED);
    kept += i32(replyOf(code ^ guess, unaryOf(code) & unary) === reply);
  }
  return kept;
}

/** Fills SIZES, and tags each code with its reply. */
export function measure(count: i32, guess: u32): void {
  const unary = unaryOf(guess);
  for (let reply = 0; reply < REPLIES; reply++) store<u32>(reply << 2, 0, SIZES);
  for (let index = 0; index < count; index++) {
    const code = load<u32>(index << 2, CODES);
    const reply = replyOf(code ^ guess, unaryOf(code) & unary);
    store<u32>(reply << 2, load<u32>(reply << 2, SIZES) + 1, SIZES);
    // The top byte of a packed code is spare.
    store<u8>(index << 2, reply, CODES + 3);
  }
}

/** Fills SIZES and GROUPED. Codes keep their order within a part. */
export function split(count: i32, guess: u32): void {
  measure(count, guess);
  for (let reply = 0, start = 0; reply < REPLIES; reply++) {
    store<u32>(reply << 2, start, CURSORS);
    start += load<u32>(reply << 2, SIZES);
  }
  for (let index = 0; index < count; index++) {
    const tagged = load<u32>(index << 2, CODES);
    const cursor = load<u32>((tagged >> 24) << 2, CURSORS);
    store<u32>((tagged >> 24) << 2, cursor + 1, CURSORS);
    store<u32>(cursor << 2, tagged & 0xffffff, GROUPED);
  }
}

/** Among up to 64 codes, the first that splits them into the most parts, as `parts * 64 + index`. */
export function bestSplitter(count: i32): i32 {
  for (let index = 0; index < count; index++) store<u64>(index << 3, unaryOf(load<u32>(index << 2, CODES)), UNARIES);
  let best = 0;
  for (let index = 0; index < count && best >> 6 < count; index++) {
    const guess = load<u32>(index << 2, CODES);
    const unary = load<u64>(index << 3, UNARIES);
    let replies: u64 = 0;
    for (let other = 0; other < count; other++) {
      replies |= u64(1) << replyOf(load<u32>(other << 2, CODES) ^ guess, load<u64>(other << 3, UNARIES) & unary);
    }
    const parts = i32(popcnt(replies));
    if (parts > best >> 6) best = parts * 64 + index;
  }
  return best;
}
