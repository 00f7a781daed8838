import { readdirSync, readFileSync } from 'node:fs';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { chunks } from '../util/lists.js';
import { memoized } from '../util/memoized.js';
import type en from './messages/en.json';

export const ENGLISH = 'en';

/**
 * Whoever a text is for. A reader who `lacksCommands` cannot use slash commands, and gets the form of a message whose key
 * ends in `WithoutCommands`, if it has one.
 */
export type Reader = { language: string; lacksCommands?: boolean };
export type Values = Record<string, string | number>;

/** The dotted paths in a message file, without the endings that choose a plural. */
export type KeysOf<File> = {
  [Key in keyof File & string]: File[Key] extends string
    ? Key extends `${infer Stem}_${Intl.LDMLPluralRule}`
      ? Stem
      : Key
    : `${Key}.${KeysOf<File[Key]>}`;
}[keyof File & string];

/** A key that a game's file lacks is looked up among the common messages. */
export type Translate<File> = (reader: Reader, key: KeysOf<File> | KeysOf<CommonMessages>, values?: Values) => string;

/** The contents of a message file. */
export type Messages = { [key: string]: string | Messages };

/** By language, then by namespace, which is a game's name or `common`. */
export const catalog = new Map<string, Map<string, Messages>>();

/** Where a value goes in a message. With `, number` it is written as the language writes numbers. */
const PLACEHOLDER = /\{\{(\w+)(, number)?\}\}/;

type Template = (values: Values | undefined) => string;

/** A value goes in as it is, so one that looks like a placeholder stays text. */
function templateOf(message: string, language: string): Template {
  // Words, then for each placeholder its name, its format and the words after it.
  const [start = '', ...rest] = message.split(PLACEHOLDER);
  const placeholders = chunks(rest, 3).map(([name = '', format, after]) => ({
    name,
    after,
    isNumber: format !== undefined,
  }));
  return (values) => {
    let text = start;
    for (const { name, after, isNumber } of placeholders) {
      const value = values?.[name] ?? `{{${name}}}`;
      text += (isNumber && typeof value === 'number' ? numberFormatOf(language).format(value) : value) + (after ?? '');
    }
    return text;
  };
}

const numberFormatOf = memoized((language: string) => new Intl.NumberFormat(language));
const pluralRulesOf = memoized((language: string) => new Intl.PluralRules(language));

/** In any language, a message may have a form of its own for none. A form that a file leaves out reads as `_other`. */
function endingsFor(language: string, count: number | undefined): string[] {
  if (count === undefined) return [''];
  return [...(count === 0 ? ['_zero'] : []), `_${pluralRulesOf(language).select(count)}`, '_other', ''];
}

function lookUp(language: string, namespace: string, key: string, count: number | undefined): string | undefined {
  for (const messages of [namespace, 'common'].map((name) => catalog.get(language)?.get(name))) {
    for (const ending of endingsFor(language, count)) {
      const found = `${key}${ending}`
        .split('.')
        .reduce<Messages | string | undefined>((at, part) => (typeof at === 'object' ? at[part] : undefined), messages);
      if (typeof found === 'string') return found;
    }
  }
  return undefined;
}

export function addMessages(language: string, namespace: string, messages: Messages): void {
  catalog.set(language, new Map(catalog.get(language)).set(namespace, messages));
}

/** Reads a folder with one JSON file per language. `File` is the type of its English one. */
export function loadMessages<File>(namespace: string, folder: URL): Translate<File> {
  for (const file of readdirSync(folder).filter((name) => name.endsWith('.json'))) {
    const messages = JSON.parse(legacyHookDecode(readFileSync(new URL(file, folder))));
    addMessages(file.replace(/\.json$/, ''), namespace, messages);
  }
  // A board has some forty messages and is drawn on every press, so each is looked up and split only once.
  const templatesIn = memoized((_language: string) => new Map<string, Template>());
  return ({ language, lacksCommands }, typedKey, values) => {
    const [key, count] = [String(typedKey), typeof values?.count === 'number' ? values.count : undefined];
    const first = lacksCommands ? `${key}WithoutCommands` : key;
    const form =
      count === undefined ? first : `${first} ${count === 0 ? 'zero' : pluralRulesOf(language).select(count)}`;
    const templates = templatesIn(language);
    let template = templates.get(form);
    if (!template) {
      const messageIn = (file: string): string | undefined =>
        lookUp(file, namespace, first, count) ?? lookUp(file, namespace, key, count);
      template = templateOf(messageIn(language) ?? messageIn(ENGLISH) ?? key, language);
      templates.set(form, template);
    }
    return template(values);
  };
}

export type CommonMessages = typeof en;

/** The messages that belong to no game. */
export const common: Translate<CommonMessages> = loadMessages('common', new URL('messages/', import.meta.url));

/** Those that have a file of common messages. */
export function languages(): string[] {
  return [...catalog.keys()];
}

/** The language in which to answer a Discord locale such as `pt-BR`. */
export function languageFor(locale: string): string {
  return [locale, locale.replace(/-.*/, '')].find((one) => catalog.has(one)) ?? ENGLISH;
}
