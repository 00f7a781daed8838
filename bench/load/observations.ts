import type { Message } from '../../src/playground/discord/index.js';
import { at, sum } from '../../src/util/lists.js';

const KEPT_ANSWERS = 500;

/** What the players saw in one stretch of play. Times are in milliseconds from when a press was due. */
export class Observations {
  /** Until the driver sent it, the first callback, the answer after any defer, the public board, and the next ping. */
  readonly sent: number[] = [];
  readonly first: number[] = [];
  readonly final: number[] = [];
  readonly board: number[] = [];
  readonly ping: number[] = [];
  readonly finalByAction = new Map<string, number[]>();
  turns = 0;
  private readonly answers: Pick<Message, 'components'>[] = [];

  /** Both count by the words. A refusal is the bot saying no; an error is anything else that went wrong. */
  constructor(
    readonly refusals = new Map<string, number>(),
    readonly errors = new Map<string, number>(),
  ) {}

  answered(action: string, milliseconds: number, answer?: Message): void {
    this.final.push(milliseconds);
    const times = this.finalByAction.get(action) ?? [];
    this.finalByAction.set(action, times);
    times.push(milliseconds);
    if (answer?.v2) this.answers[this.final.length % KEPT_ANSWERS] = { components: answer.components };
  }

  /** Of the latest answers that could be a board, the one nearest to the mean size of them all. */
  typicalAnswer(): string {
    const texts = this.answers.flatMap((answer) => JSON.stringify(answer));
    const mean = sum(texts.map(({ length }) => length)) / texts.length;
    const pressable = texts.filter((text) => text.includes('custom_id') && text.includes('accent_color'));
    return at(
      pressable.sort((a, b) => Math.abs(a.length - mean) - Math.abs(b.length - mean)),
      0,
    );
  }
}

export function count(counts: Map<string, number>, words: string): void {
  counts.set(words, (counts.get(words) ?? 0) + 1);
}

export function percentile(times: readonly number[], share: number): number {
  return times.toSorted((a, b) => a - b)[Math.ceil(share * times.length) - 1] ?? Number.NaN;
}
