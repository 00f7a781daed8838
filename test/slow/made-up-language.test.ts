import { expect, test } from 'vitest';
import { addMessages, catalog } from '../../src/kit/translator.js';
import { linesOfDailyPosts, linesOfEveryGame } from '../support/every-screen.js';
import { useRig } from '../support/play.js';

// A made-up language: English with every letter swapped for a Greek one. Greek's code makes Intl leave English too.
const greek = (text: string) =>
  text.replace(/[a-z]/gi, (letter) => String.fromCharCode(0x3b1 + (letter.toLowerCase().charCodeAt(0) % 17)));
const translated = (messages) =>
  JSON.parse(JSON.stringify(messages), (_key, value) =>
    typeof value === 'string'
      ? value.replace(/\{\{.*?\}\}|[a-z]+/gi, (part) => (part[0] === '{' ? part : greek(part)))
      : value,
  );
for (const [namespace, messages] of catalog.get('en')) addMessages('el', namespace, translated(messages));

const rig = useRig({ art: true });

const isEnglish = (line: string) => /[a-z]|\{\{/.test(line);

test.each([
  ['emoji', 'friends'],
  ['text', 'company'],
] as const)('no word of any screen bypasses the message files (%s boards, %s)', async (style, place) => {
  expect((await linesOfEveryGame(rig(), 'el', style, place)).filter(isEnglish)).toEqual([]);
});

test('nor does any word of the daily post, its settings or its rankings', async () => {
  expect((await linesOfDailyPosts(rig(), 'el')).filter(isEnglish)).toEqual([]);
});
