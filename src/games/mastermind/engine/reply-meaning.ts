import {
  B,
  BLACK_KEY,
  type KeyColor,
  LEAVES_B_OPEN,
  LETTER_O,
  MEANING_OF_B,
  type Meaning,
  MINUS,
  PLUS,
  RED,
  RED_KEY,
} from './reply-words.js';
import type { Reply } from './rules.js';
import { unreadable } from './typed-faults.js';
import { LONE_COUNT, type Term, type TypedReply } from './typed-reply.js';

/** What the typist has said of marks that their text does not explain, by the `mark` of the fault that asked. */
export type Marks = Readonly<Record<string, Meaning>>;

/** Settles what the marks of one text mean, or throws the fault that asks about one. */
export class ReplyMeanings {
  private readonly terms: readonly Term[];

  constructor(
    private readonly text: string,
    private readonly replies: readonly TypedReply[],
    private readonly marks: Marks,
  ) {
    this.terms = replies.flatMap(({ terms }) => terms);
  }

  keysOf(typed: TypedReply): Reply {
    const keys = { black: 0, white: 0, nothing: 0 };
    const counted = new Set<Meaning>();
    // B depends on the other marks, so those are asked about first.
    for (const term of typed.terms.toSorted((a, b) => Number(a.mark === B) - Number(b.mark === B))) {
      const meaning = this.meaningOf(term, typed) ?? this.ask(term, typed);
      if (typed.form === 'labels' && meaning !== 'nothing' && counted.has(meaning)) {
        unreadable(this.text, typed.place, { type: 'unknown-reply' });
      }
      counted.add(meaning);
      keys[meaning] += term.count;
    }
    return { black: keys.black, white: keys.white };
  }

  private ask({ mark, place }: Term, typed: TypedReply): never {
    if (mark === B && typed.form === 'labels') unreadable(this.text, typed.place, { type: 'lone-b' });
    return unreadable(this.text, place, { type: 'unknown-mark', mark });
  }

  private answerTo(mark: string): Meaning | undefined {
    return Object.hasOwn(this.marks, mark) ? this.marks[mark] : undefined;
  }

  private meaningOf(term: Term, reply: TypedReply): Meaning | undefined {
    const { mark, count, sense } = term;
    if (sense?.fixed) return sense.fixed;
    if (mark === B && reply.form === 'labels') {
      return this.besideB(reply) ?? this.usualB() ?? this.answerTo(B) ?? (count === 0 ? 'nothing' : undefined);
    }
    if (mark !== LONE_COUNT) return this.answerTo(mark) ?? (this.isUsual(term, reply) ? sense?.usual : undefined);
    // Where other rows give both counts, this one has left out a second count of 0.
    const isFirstCount = count === 0 || this.replies.some(({ form }) => form === 'pair');
    return this.answerTo(mark) ?? (isFirstCount ? 'black' : undefined);
  }

  /** Whether nothing in the text speaks against the mark's usual meaning. */
  private isUsual({ mark, sense }: Term, reply: TypedReply): boolean {
    if (sense === LETTER_O) return this.replies.some(({ notation }) => notation === 'strikes-balls');
    // Once 🟩 is known to count right places, a ⬛ beside it does not.
    if (this.terms.some((other) => other.mark !== mark && this.answerTo(other.mark) === sense?.usual)) return false;
    if (sense === MINUS) return reply.form === 'labels' || this.terms.some((other) => other.sense === PLUS);
    if (sense !== RED && sense !== RED_KEY) return true;
    const isBlack = (other: Term): boolean => other.sense?.fixed === 'black' || other.mark === B;
    return !reply.terms.some(isBlack) && !this.terms.some((other) => other.sense === BLACK_KEY);
  }

  /** B is whatever the reply's other count is not. */
  private besideB(reply: TypedReply): KeyColor | undefined {
    const others = reply.terms.filter(({ mark }) => mark !== B).map((term) => this.meaningOf(term, reply));
    if (others.includes('black')) return 'white';
    return others.includes('white') ? 'black' : undefined;
  }

  /** What B means in the other rows, if they agree. */
  private usualB(): KeyColor | undefined {
    const meanings = this.replies.flatMap((reply) => {
      const hasB = reply.form === 'labels' && reply.terms.some(({ mark }) => mark === B);
      const leavesOpen = reply.terms.some(({ mark, sense }) => sense === RED || LEAVES_B_OPEN.test(mark));
      return (hasB && this.besideB(reply)) || (!leavesOpen && reply.notation && MEANING_OF_B[reply.notation]) || [];
    });
    return new Set(meanings).size === 1 ? meanings[0] : undefined;
  }
}
