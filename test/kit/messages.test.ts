import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { languages } from '../../src/kit/translator.js';

const FOLDERS = [
  'src/kit/messages',
  'src/events/messages',
  ...readdirSync('src/games', { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map(({ name }) => `src/games/${name}/messages`),
];
const PLURAL = /_(zero|one|two|few|many|other)$/;
/** Titles and labels of forms, then descriptions of commands, forms and options. Whole screens are drawn elsewhere. */
const LIMITS: [RegExp, number][] = [
  [/formTitle|Label|form\.(title|label)|solver\.label/, 45],
  [/^commands?\.|(rows|form)Help|form\.|^notation.*about|\.meaning$/, 100],
];

function flat(messages, prefix = ''): [string, string][] {
  return Object.entries(messages).flatMap(([key, value]) =>
    typeof value === 'string' ? [[prefix + key, value]] : flat(value, `${prefix + key}.`),
  );
}

/** As the file has them, so that no fallback hides a gap. */
const read = (folder: string, language: string) =>
  new Map(flat(JSON.parse(readFileSync(`${folder}/${language}.json`, 'utf8'))));

const found = (text: string, pattern: RegExp) => [...new Set(text.match(pattern))].sort();
/** A singular may spell its number out. */
const valuesOf = (key: string, text: string) =>
  found(text, /\{\{.*?\}\}/g).filter((value) => !(key.endsWith('_one') && value.startsWith('{{count')));
/** What a reader is told to type. */
const commandsOf = (text: string) => found(text, /`(\/[^`]+|[a-z]+)`/g);

const others = languages().filter((language) => language !== 'en');
describe.each(others.flatMap((language) => FOLDERS.map((folder) => [language, folder])))(
  '%s in %s',
  (language, folder) => {
    const english = read(folder, 'en');
    const source = (key: string) => english.get(key) ?? english.get(key.replace(PLURAL, '_other')) ?? '';

    test('has every message, and no other', () => {
      const rules = new Intl.PluralRules(language);
      // A form that only millions take may be left out.
      const needed = new Set(['other', ...Array.from({ length: 200 }, (_, count) => rules.select(count))]);
      const withForms = (forms) =>
        new Set([...english.keys()].flatMap((key) => [...forms].map((form) => key.replace(PLURAL, `_${form}`))));
      const [own, allowed] = [read(folder, language), withForms(['zero', ...rules.resolvedOptions().pluralCategories])];
      expect({
        lacks: [...withForms(needed)].filter((key) => !own.get(key)),
        unknown: [...own.keys()].filter((key) => !allowed.has(key)),
      }).toEqual({ lacks: [], unknown: [] });
    });

    test('leaves no phrase in English', () => {
      const phrases = (text: string) => {
        const words = text.replace(/`.*?`|\{\{.*?\}\}/g, '').match(/\b[a-z]{2,}\b/g) ?? [];
        return words.slice(2).map((_, index) => words.slice(index, index + 3).join(' '));
      };
      const isLeft = ([key, text]) => phrases(text).some((phrase) => phrases(source(key)).includes(phrase));
      expect([...read(folder, language)].filter(isLeft)).toEqual([]);
    });

    test('fits the labels, menus and commands of Discord', () => {
      const limitOf = (key: string) => LIMITS.find(([pattern]) => pattern.test(key))?.[1] ?? Number.POSITIVE_INFINITY;
      const isLong = ([key, text]) => text.replace(/\{\{.*?\}\}/g, '00').length > limitOf(key);
      expect([...read(folder, language)].filter(isLong)).toEqual([]);
    });

    test('keeps the values, commands and markup of each message', () => {
      const shapeOf = (key: string, text: string) =>
        [
          key,
          ...valuesOf(key, text),
          ...commandsOf(text),
          ...['**', '`'].filter((sign) => text.split(sign).length % 2 === 0).map((sign) => `unclosed ${sign}`),
        ].join(' ');
      const known = [...read(folder, language)].filter(([key]) => source(key));
      expect(known.map(([key, text]) => shapeOf(key, text))).toEqual(known.map(([key]) => shapeOf(key, source(key))));
    });
  },
);

test('every file of a game has its common messages', () => {
  const files = FOLDERS.flatMap((folder) => readdirSync(folder).filter((name) => name.endsWith('.json')));
  expect(new Set(files)).toEqual(new Set(languages().map((language) => `${language}.json`)));
});
