import { InputError, type TextSpan, type TooLong } from '../../../util/typed-text.js';
import { NAMES } from './color-words.js';

/** Why a code or some rows cannot be read. Colours count from 0. */
export type Fault =
  | TooLong
  | { readonly type: 'unknown-peg' }
  | { readonly type: 'peg-not-on-board'; readonly color: number; readonly colors: number }
  | { readonly type: 'ambiguous-color'; readonly word: string; readonly colors: readonly number[] }
  | { readonly type: 'counted-colors' }
  | { readonly type: 'repeated-peg'; readonly color: number }
  | { readonly type: 'code-length'; readonly pegs: number; readonly given: number }
  | { readonly type: 'guess-length'; readonly least: number; readonly most: number; readonly given: number }
  | { readonly type: 'uneven-guess' }
  | { readonly type: 'too-many-colors'; readonly most: number }
  | { readonly type: 'no-reply' }
  | { readonly type: 'unknown-reply' }
  | { readonly type: 'too-many-keys'; readonly pegs: number; readonly given: number }
  | { readonly type: 'lone-b' }
  | { readonly type: 'unknown-mark'; readonly mark: string }
  | { readonly type: 'two-readings' }
  | { readonly type: 'too-many-rows'; readonly most: number };

export function unreadable(text: string, place: TextSpan, fault: Exclude<Fault, TooLong>): never {
  throw new InputError<Fault>(fault, place, text, causeOf(fault));
}

function causeOf(fault: Exclude<Fault, TooLong>): string {
  switch (fault.type) {
    case 'unknown-peg':
      return 'a peg is a digit, a color or its emoji';
    case 'peg-not-on-board':
      return `color ${fault.color + 1} (${NAMES[fault.color]}) is not among the ${fault.colors} colors of this board`;
    case 'ambiguous-color':
      return `"${fault.word}" could be ${fault.colors.map((color) => NAMES[color]).join(' or ')}`;
    case 'counted-colors':
      return 'a digit beside a color could be a peg or a count; name each peg';
    case 'repeated-peg':
      return `color ${fault.color + 1} (${NAMES[fault.color]}) is repeated on a board without repeats`;
    case 'code-length':
      return `a code has ${fault.pegs} pegs, not ${fault.given}`;
    case 'guess-length':
      return `a guess has ${fault.least} to ${fault.most} pegs, not ${fault.given}`;
    case 'uneven-guess':
      return 'write all the pegs of a guess alike, either in one piece or each apart';
    case 'too-many-colors':
      return `the set has at most ${fault.most} colors`;
    case 'no-reply':
      return 'the guess has no reply; write 0 0 for no keys';
    case 'unknown-reply':
      return 'a reply counts right places and then wrong places, like 1 2, 1b2w or 1A2B';
    case 'too-many-keys':
      return `a reply has at most ${fault.pegs} keys, not ${fault.given}`;
    case 'lone-b':
      return 'B could be black or white here; give both counts, as in 1b0w or 0A1B';
    case 'unknown-mark':
      return `"${fault.mark}" could count right places, wrong places or nothing; say which in the option marks`;
    case 'two-readings':
      return 'the rows can be read in two ways; put each on its own line, with its guess in one piece';
    case 'too-many-rows':
      return `the limit is ${fault.most} rows`;
  }
}
