import { at, range } from '../util/lists.js';
import { memoized } from '../util/memoized.js';
import { SECOND } from '../util/time.js';
import { common, ENGLISH, type Reader } from './translator.js';

type Part = string | false | null | undefined;

// A formatter takes far longer to make than to use.
const decimalFormats = memoized((language: string) =>
  memoized(
    (digits: number) =>
      new Intl.NumberFormat(language, { minimumFractionDigits: digits, maximumFractionDigits: digits }),
  ),
);
const percentages = memoized((language: string) => {
  const format = new Intl.NumberFormat(language, { style: 'percent' });
  return range(101).map((whole) => format.format(whole / 100));
});
const listFormats = memoized((language: string) => ({
  and: new Intl.ListFormat(localeOf(language), { type: 'conjunction' }),
  or: new Intl.ListFormat(localeOf(language), { type: 'disjunction' }),
}));
const dateFormats = memoized((language: string) =>
  memoized(
    (style: keyof typeof DATE_STYLES) =>
      new Intl.DateTimeFormat(localeOf(language), { ...DATE_STYLES[style], timeZone: 'UTC' }),
  ),
);

export function figure({ language }: Reader, number: number, decimals = 0): string {
  return decimalFormats(language)(decimals).format(number);
}

/** Only the impossible is 0%, and only the certain 100%. */
export function percent(reader: Reader, probability: number): string {
  const whole = Math.round(probability * 100);
  const shown = (value: number): string => at(percentages(reader.language), value);
  if (whole === 0 && probability > 0) return `<${shown(1)}`;
  return whole === 100 && probability < 1 ? `>${shown(99)}` : shown(whole);
}

/** Our English is British, which puts no comma before a list's last item, and the day before the month. */
function localeOf(language: string): string {
  return language === ENGLISH ? 'en-GB' : language;
}

export function listed({ language }: Reader, items: readonly string[], joint: 'and' | 'or' = 'and'): string {
  return items.length > 1 ? listFormats(language)[joint].format(items) : (items[0] ?? '');
}

/** Parted by commas alone, like the pegs of a row. */
export function series(reader: Reader, parts: readonly Part[]): string {
  return joined(common(reader, 'language.comma'), ...parts);
}

/** Any share above nothing shows. */
export function bar(share: number, width: number): string {
  return share > 0 ? '█'.repeat(Math.max(1, Math.round(share * width))) : '';
}

export function clockName(reader: Reader, seconds: number | null): string {
  if (seconds === null) return common(reader, 'clock.none');
  if (seconds > 24 * 3600) return common(reader, 'clock.days', { count: seconds / (24 * 3600) });
  return seconds < 3600
    ? common(reader, 'clock.minutes', { count: seconds / 60 })
    : common(reader, 'clock.hours', { count: seconds / 3600 });
}

/** Whole seconds, as in 1:05, or from an hour on 2:01:05. */
export function stopwatch(milliseconds: number): string {
  const seconds = Math.floor(milliseconds / SECOND);
  const parts = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60, seconds % 60].slice(seconds < 3600 ? 1 : 0);
  return parts.map((part, index) => String(part).padStart(index === 0 ? 1 : 2, '0')).join(':');
}

export function relativeTime(time: number): string {
  return `<t:${Math.ceil(time / SECOND)}:R>`;
}

/** Discord shows it in each reader's own time zone. */
export function absoluteTime(time: number): string {
  return `<t:${Math.ceil(time / SECOND)}:f>`;
}

/** The same with only the day. */
export function absoluteDay(time: number): string {
  return `<t:${Math.floor(time / SECOND)}:d>`;
}

const DATE_STYLES = {
  day: { weekday: 'short', day: 'numeric', month: 'short' },
  date: { dateStyle: 'medium' },
  range: { day: 'numeric', month: 'short' },
  month: { month: 'long', year: 'numeric' },
  time: { timeStyle: 'short' },
} as const;

export function dayName(reader: Reader, day: string): string {
  return dateFormats(reader.language)('day').format(new Date(day));
}

/** With its year. English has 2026-12-25, since its readers do not agree on another order. */
export function dateOf(reader: Reader, day: string): string {
  return reader.language === ENGLISH ? day : dateFormats(reader.language)('date').format(new Date(day));
}

export function monthName(reader: Reader, month: string): string {
  return dateFormats(reader.language)('month').format(new Date(month));
}

export function dayRange(reader: Reader, first: string, last: string): string {
  return dateFormats(reader.language)('range').formatRange(new Date(first), new Date(last));
}

/** What a clock in UTC shows at that moment. */
export function timeOfDay(reader: Reader, time: number): string {
  return dateFormats(reader.language)('time').format(time);
}

/** The levels at which any game's bots may play, weakest first. */
export const LEVEL_NAMES = ['easy', 'normal', 'expert'] as const;

export function botName(reader: Reader, level: (typeof LEVEL_NAMES)[number]): string {
  return common(reader, `bots.${level}`);
}

/** Cuts a label to a limit of Discord's, without halving a character. */
export function cut(text: string, length: number): string {
  return text.length > length ? `${text.slice(0, length - 1).replace(/\p{Surrogate}/u, '')}…` : text;
}

/** Begins a line of a ranking. */
export function placeNumber(place: number): string {
  return `\`${place}\``;
}

export function bold(text: string): string {
  return `**${text}**`;
}

export function heading(text: string): string {
  return `### ${text}`;
}

export function small(text: string): string {
  return text && `-# ${text}`;
}

/** Headings enlarge emoji. A 360 px phone has room for this many of them in a line of each size. */
export const EMOJI_PER_LINE = { large: 7.7, medium: 9.3, normal: 11.6 };
export type Size = keyof typeof EMOJI_PER_LINE;

/** The largest size up to `most` at which a line of `width` emoji does not wrap. */
export function sizeFor(width: number, most: Size): Size {
  if (most === 'large' && width <= EMOJI_PER_LINE.large) return 'large';
  return most !== 'normal' && width <= EMOJI_PER_LINE.medium ? 'medium' : 'normal';
}

export function sized(size: Size, text: string): string {
  return { large: '# ', medium: '## ', normal: '' }[size] + text;
}

export function joined(separator: string, ...parts: Part[]): string {
  return parts.filter(Boolean).join(separator);
}

export function lines(...parts: Part[]): string {
  return joined('\n', ...parts);
}

export function paragraphs(...parts: Part[]): string {
  return joined('\n\n', ...parts);
}

/** As in "Odds: 50%". */
export function labelled(reader: Reader, label: string, text: string): string {
  return label + common(reader, 'language.colon') + text;
}

/** The full stops and brackets of Chinese and Japanese bring their own space. Two runs of bold must not touch. */
export function sentences(...parts: Part[]): string {
  let text = '';
  for (const part of parts) {
    if (!part) continue;
    const follows = /[。！？）]$/.test(text) || (/[。！？]\*\*$/.test(text) && !part.startsWith('*'));
    text += !text || follows || part.startsWith('（') ? part : ` ${part}`;
  }
  return text;
}
