import { refuse } from './refusal.js';

/** Reads one argument of a custom id. That is input like any other: it may be forged, or come from another release. */
export type Parser<T> = (text: string | undefined) => T;

export const anyText: Parser<string> = (text = '') => text;
export const flag: Parser<boolean> = (text) => oneOf([0, 1])(text) === 1;
export const discordId: Parser<string> = (text = '') => (/^\d{1,20}$/.test(text) ? text : refuse('unknown-control'));

export function indexBelow(limit: number): Parser<number> {
  return (text = '') => (/^\d{1,4}$/.test(text) && Number(text) < limit ? Number(text) : refuse('unknown-control'));
}

/** Null is written as 0. */
export function oneOf<T>(choices: readonly T[]): Parser<T> {
  return (text) => {
    const choice = choices.find((one) => String(one ?? 0) === text);
    return choice === undefined ? refuse('unknown-control') : choice;
  };
}

export function optional<T>(parse: Parser<T>): Parser<T | undefined> {
  return (text) => (text ? parse(text) : undefined);
}

export function entryOf<T>(entries: Readonly<Record<string, T>>, name: string | undefined): T {
  return (name !== undefined && Object.hasOwn(entries, name) && entries[name]) || refuse('unknown-control');
}
