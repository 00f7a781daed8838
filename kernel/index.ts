export { CODES, COSTS, GROUPED, SIZES } from './layout';
export { lastEffort, rank, SHORTLIST } from './rank';
export { bestSplitter, keep, split } from './split';
