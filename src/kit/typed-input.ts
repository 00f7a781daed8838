import { InputError, MAX_TEXT, type TextSpan } from '../util/typed-text.js';
import { echoed, escaped } from './person.js';
import { Refusal } from './refusal.js';
import type { Reader } from './translator.js';
import { bold, cut } from './words.js';

/** Words a fault of one game's notation. `part` is the text at its place, ready for a message. */
export type Explain<Fault> = (reader: Reader, fault: Fault, part: string) => string;

/** This many characters are shown on either side of a fault. */
const CONTEXT = 50;

/** What a reader makes of a text, or why it cannot. `Fault` must be what that reader throws. */
export function attempt<Value, Fault>(read: () => Value): Value | InputError<Fault> {
  try {
    return read();
  } catch (error) {
    if (error instanceof InputError) return error;
    throw error;
  }
}

/** What a reader makes of a short text, or a refusal with the cause. */
export function readOrRefuse<Value, Fault extends { type: string }>(
  text: string,
  read: (text: string) => Value,
  explain: Explain<Fault>,
): Value {
  const result = attempt<Value, Fault>(() => read(text));
  if (!(result instanceof InputError)) return result;
  throw new Refusal(result.fault.type, (reader) => causeOf(reader, text, result, explain));
}

function causeOf<Fault>(reader: Reader, text: string, error: InputError<Fault>, explain: Explain<Fault>): string {
  return explain(reader, error.fault, echoed(text.slice(error.place.start, error.place.end)));
}

/** The text around a place as a quotation, with the place marked. */
export function quoted(text: string, { start, end }: TextSpan): string {
  const tame = (part: string): string =>
    escaped(part.replace(/\s*[\r\n]\s*/g, ' / ').replace(/[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}\p{Surrogate}]/gu, ''));
  const before = (start > CONTEXT ? '…' : '') + tame(text.slice(Math.max(0, start - CONTEXT), start));
  const part = tame(cut(text.slice(start, end), CONTEXT));
  return `> ${before}${part && bold(`⟦${part}⟧`)}${tame(cut(text.slice(end), CONTEXT))}`;
}

/** A text as it is kept for correction: whole, or with enough beyond the limit to show that it is too long. */
export function keptText(text: string): string {
  return cut(text, MAX_TEXT + CONTEXT);
}
