import { z } from 'zod';
import { common, type Reader } from './translator.js';
import { listed } from './words.js';

export const personSchema = z.object({ id: z.string(), name: z.string() });

/** A member, with the display name they had when they sat down. */
export type Person = z.infer<typeof personSchema>;

/** Someone named in a command's option. */
export type Guest = Person & { bot: boolean };

const FORGOTTEN = 'forgotten-';

/** Takes the seat of someone who had their data deleted. The number only tells such seats apart. */
export function forgottenPerson(number: number): Person {
  return { id: `${FORGOTTEN}${number}`, name: '' };
}

export function isForgotten(person: Person): boolean {
  return person.id.startsWith(FORGOTTEN);
}

export function hasPerson(people: readonly Person[], id: string): boolean {
  return people.some((person) => person.id === id);
}

const NAME_LENGTH = 32;
const EMOJI_KEPT = 1;
const INVISIBLE = /[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu;
const EMOJI =
  /\p{Regional_Indicator}{1,2}|.\ufe0f?\u20e3|\p{Extended_Pictographic}(?:\p{Emoji_Modifier}|\ufe0f|\u200d\p{Extended_Pictographic})*/gu;
const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

/** Someone's text for a label, where Discord draws no markdown. It cannot turn its line around or flood it with emoji. */
function sanitized(text: string): string {
  let emoji = 0;
  const tame = text.replace(INVISIBLE, '').replace(EMOJI, (found) => (emoji++ < EMOJI_KEPT ? found : ''));
  // Cutting may halve a surrogate pair.
  const short = tame
    .trim()
    .slice(0, NAME_LENGTH)
    .replace(/\p{Surrogate}/gu, '')
    .trim();
  return RIGHT_TO_LEFT.test(short) ? `\u2068${short}\u2069` : short;
}

/** Text for a message, with every sign that could start markdown, a link or a mention disarmed. */
export function escaped(text: string): string {
  return text.replace(/[\\*_~`|<>[\]()#:./+-]/g, '\\$&').replaceAll('@', '@\u200b');
}

export function labelOf(reader: Reader, person: Person): string {
  return isForgotten(person)
    ? common(reader, 'people.forgotten')
    : sanitized(person.name) || common(reader, 'people.nameless');
}

export function nameOf(reader: Reader, person: Person): string {
  return escaped(labelOf(reader, person));
}

/** Echoes what a member typed. */
export function echoed(text: string): string {
  return escaped(sanitized(text));
}

export function mentionsOf(reader: Reader, people: readonly Person[]): string {
  return listed(
    reader,
    people.map((person) => (isForgotten(person) ? nameOf(reader, person) : `<@${person.id}>`)),
  );
}
