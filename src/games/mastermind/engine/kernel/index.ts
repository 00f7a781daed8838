// Ranks guesses by the sizes of the parts into which they split a set of codes. The set is sliced into planes with one
// bit per code: "position p has colour c" and "colour c occurs more than k times". A guess picks one plane of each kind
// per peg, and their sums are its black keys and all its keys. The size of a part is then a count of the bits that two
// such sums share, so nothing is written for each code.
export { CODES, COSTS, GROUPED, SIZES } from './layout';
export { mixesBounded } from './mixes';
export { rank, SHORTLIST, scored } from './rank';
export { keep, measure, split } from './split';
export { HASHES, PAIRS_LEFT, survey } from './survey';
