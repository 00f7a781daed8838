import { Locale } from 'discord.js';
import { describe, expect, test } from 'vitest';
import { catalog, languageFor, languages } from '../../src/kit/translator.js';
import { linesOfDailyPosts, linesOfEveryGame } from '../support/every-screen.js';
import { testLargestScreens } from '../support/largest-screens.js';
import { useRig } from '../support/play.js';

const wordsIn = (text: string) => text.toLowerCase().match(/\p{Script=Latin}{3,}|\{\{/gu) ?? [];

function vocabularyOf(language: string): Set<string> {
  const texts = (part): string[] => (typeof part === 'string' ? [part] : Object.values(part).flatMap(texts));
  return new Set(
    texts(Object.fromEntries(catalog.get(language))).flatMap((text) => wordsIn(text.replace(/\{\{.*?\}\}/g, ' '))),
  );
}

describe.each(languages().filter((language) => language !== 'en'))('in %s', (language) => {
  const locale = Object.values(Locale).find((one) => languageFor(one) === language);
  const [english, own] = [vocabularyOf('en').add('{{'), vocabularyOf(language)];
  const isEnglish = (line: string) => wordsIn(line).some((word) => english.has(word) && !own.has(word));

  describe('both games are played to the end', () => {
    const rig = useRig({ art: true });

    test.each([
      ['emoji', 'company'],
      ['text', 'friends'],
    ] as const)('on %s boards, without an English word or a refused message', async (style, place) => {
      expect((await linesOfEveryGame(rig(), locale, style, place)).filter(isEnglish)).toEqual([]);
    });

    test('and so is the daily code', async () => {
      expect((await linesOfDailyPosts(rig(), locale)).filter(isEnglish)).toEqual([]);
    });
  });

  testLargestScreens(language, 4000);
});

// The rest of Discord's 4,000 characters is for languages that need more words than English.
describe('en', () => testLargestScreens('en', 3600));
