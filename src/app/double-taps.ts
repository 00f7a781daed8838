import { LRUCache } from 'lru-cache';
import type { MemberRequest } from '../discord/request.js';
import type { Answers } from '../kit/answers.js';
import { Refusal } from '../kit/refusal.js';
import { SECOND } from '../util/time.js';

/** Two taps that Discord received within this time are one gesture. */
const DOUBLE_TAP = 400;
/** Whatever the ids say, a tap this long after an answer was meant for that answer. */
const SEEN_AFTER = 450;
/** The same button again within this time is impatience, and gets no refusal. */
const REPEAT = 3 * SECOND;

type Tap = {
  interaction: string;
  message: string;
  control: string;
  sentAt: number;
  repeatable: boolean;
  /** Absent until its action has ended. */
  done?: { at: number; refused: boolean };
};

/** Keeps the second tap of a double tap from pressing whatever the first one put under the finger. */
export class DoubleTaps {
  private readonly latest = new LRUCache<string, Tap>({ max: 10_000 });

  /** By message: who used it last. After someone else, the same button again is a new request. */
  private readonly lastMembers = new LRUCache<string, string>({ max: 10_000 });

  async guard(request: MemberRequest, repeatable: boolean, press: () => Answers | Promise<Answers>): Promise<Answers> {
    const { id, member, source, control } = request;
    if (!source) return press();
    const wasLast = this.lastMembers.get(source.message) === member.id;
    this.lastMembers.set(source.message, member.id);
    if (!control) return press();
    const tap: Tap = {
      interaction: id,
      message: source.message,
      control: control.id,
      sentAt: request.sentAt,
      repeatable,
    };
    const latest = this.latest.get(member.id);
    const before = latest?.message === source.message || latest?.interaction === source.answers ? latest : undefined;
    // A choice takes two taps, so it is never the second of a double tap. It can be the first.
    if (before && !control.isMenu && isSlip(before, tap)) return [];
    const repeats =
      wasLast &&
      !control.isMenu &&
      before?.control === control.id &&
      !before.done?.refused &&
      tap.sentAt - before.sentAt < REPEAT;
    this.latest.set(member.id, tap);
    try {
      const answers = [await press()].flat();
      tap.done = { at: performance.now(), refused: false };
      if (!repeats) return answers;
      // The tap was made before Discord had the first one's answer, which takes Share off the page.
      const unshared = answers.filter(({ type }) => type !== 'share');
      return unshared.map((one) => (one.type === 'table' ? { ...one, notice: undefined } : one));
    } catch (error) {
      tap.done = { at: performance.now(), refused: true };
      if (repeats && error instanceof Refusal) return [];
      throw error;
    }
  }
}

function isSlip(before: Tap, tap: Tap): boolean {
  if (before.repeatable || tap.repeatable) return false;
  const isQuick = tap.sentAt - before.sentAt < DOUBLE_TAP;
  return before.done
    ? isQuick && performance.now() - before.done.at < SEEN_AFTER
    : isQuick || before.control === tap.control;
}
