import { at } from '../lists.js';
import { guessesToGo } from './costs.js';
import type { CodeSet, Packed } from './packed.js';
import type { Rules } from './rules.js';
import { shortlist } from './shortlist.js';

export function searchLive(rules: Rules, codes: CodeSet, unplayed: number): Packed {
  return at(shortlist(rules, codes, { cost: guessesToGo, unplayed, width: 4, work: 3e8 }), 0);
}
