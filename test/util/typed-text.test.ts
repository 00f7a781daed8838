import { expect, test } from 'vitest';
import { MAX_TEXT, tokenize } from '../../src/util/typed-text.js';
import { refusal } from '../support/typing.js';

const said = (text: string) => tokenize(text).map((token) => token.text);

test('reads the digits of every script that Intl knows', () => {
  const systems = Intl.supportedValuesOf('numberingSystem');
  expect(systems.length).toBeGreaterThan(60);
  for (const numberingSystem of systems) {
    const typed = new Intl.NumberFormat('en', { numberingSystem, useGrouping: false }).format(1234567890);
    expect(said(typed), numberingSystem).toEqual(['1234567890']);
  }
});

test.each([
  ['①②❸➍5️⃣', ['12345']],
  ['⑪ 🔟 :one::two:', ['11', '10', '1', '2']],
  ['1½', ['1', '1⁄2']],
  ['Ａ，ｂ・🇨 :regional_indicator_d:', ['a', 'b', 'c', 'd']],
  ['<:P3nx:123456> <a:wave:1> :p2u8~1:', ['p3nx', 'wave', 'p2u8']],
  ['||5|| __6__ ~~7~~ ***8*** `9` \\*', ['5', '6', '7', '8', '9', '*']],
  ['## 1\n-# 2\n* 3\n>>> 4 => 5 → 6', ['1', '2', '3', '4', '5', '6']],
  ['1?2!3#', ['1', '?', '2', '!', '3', '#']],
  ['볼 ﾎﾞｰﾙ'.normalize('NFD'), ['볼', 'ボール']],
])('%s says %j', (text, expected) => expect(said(text)).toEqual(expected));

test('a token knows where it stood in the text as typed', () => {
  const text = '**１２** 🟩、<:kb00:1> 3️⃣';
  expect(tokenize(text).map(({ start, end }) => text.slice(start, end))).toEqual(['１２', '🟩', '<:kb00:1>', '3️⃣']);
});

test('a text has a limit', () => {
  expect(tokenize('1'.repeat(MAX_TEXT))).toHaveLength(1);
  expect(refusal(tokenize, `${'1'.repeat(MAX_TEXT)}23`)).toEqual({ type: 'too-long', most: 4000, at: '23' });
  expect(() => tokenize(undefined)).toThrow('must be a string');
});
