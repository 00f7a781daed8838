import { InputError, type TextSpan, type TooLong } from '../../../../util/typed-text.js';
import type { Color, Position } from '../tiles.js';

/** Why a table or a number cannot be read. */
export type Fault =
  | TooLong
  | { readonly type: 'row-count'; readonly given: number }
  | { readonly type: 'too-many-of-color'; readonly color: Color; readonly most: number }
  | { readonly type: 'row-too-long'; readonly most: number }
  /** The text may mean any of these tables. A single one rests on a guess, which its writer should confirm. */
  | { readonly type: 'ambiguous'; readonly readings: readonly Position[] }
  | { readonly type: PlainFault };

export const PLAIN_FAULTS = [
  'not-a-tile',
  'no-color',
  'no-face',
  'stray-mark',
  'unknown-face',
  'jokers-off',
  'own-tile-hidden',
  'open-without-face',
  'missed-own-face',
  'second-drawn-tile',
  'drawn-tile-marked',
  'tile-twice',
  'out-of-order',
] as const;
type PlainFault = (typeof PLAIN_FAULTS)[number];

const CAUSES: Record<PlainFault | 'ambiguous', string> = {
  'not-a-tile': 'a tile is written like B4, W10, B? or BJ',
  'no-color': 'a tile needs its colour, as in B4, and a miss its dash, as in B?-4',
  'no-face': 'a colour needs a number, ? or J',
  'stray-mark': 'that sign has no meaning where it stands',
  'unknown-face': 'a tile has a number from 0 to 11, or is a joker',
  'jokers-off': 'this game has no jokers',
  'own-tile-hidden':
    "your own row comes first and shows every number, while an onlooker's table hides a tile in every row",
  'open-without-face': 'an open tile needs its number',
  'missed-own-face': 'a tile cannot have been missed with its own number',
  'second-drawn-tile': 'only one tile can be drawn at a time',
  'drawn-tile-marked': 'a drawn tile is not open and has no misses',
  'tile-twice': 'that tile is on the table already',
  'out-of-order': 'rows ascend, with black left of white on equal numbers',
  ambiguous: 'its meaning is in doubt, and the fault lists the possible readings',
};

export function unreadable(text: string, place: TextSpan, fault: Exclude<Fault, TooLong>): never {
  throw new InputError<Fault>(fault, place, text, causeOf(fault));
}

function causeOf(fault: Exclude<Fault, TooLong>): string {
  if (fault.type === 'row-count') return `a table has 2 to 4 rows, parted by / or new lines, not ${fault.given}`;
  if (fault.type === 'too-many-of-color') return `the game has only ${fault.most} ${fault.color} tiles`;
  return fault.type === 'row-too-long' ? `a row has at most ${fault.most} tiles` : CAUSES[fault.type];
}
