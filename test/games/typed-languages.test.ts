import { describe, expect, test } from 'vitest';
import { newGame } from '../../src/games/davinci/engine/game.js';
import { parsePosition } from '../../src/games/davinci/engine/index.js';
import { parseFace } from '../../src/games/davinci/engine/typed-table.js';
import { t } from '../../src/games/davinci/messages/index.js';
import { faceChoices, findSpot, readFace } from '../../src/games/davinci/screens/typed-guess.js';
import { davinci } from '../../src/games/davinci/table/ruleset.js';
import { formatCode, parseCode, parseRows } from '../../src/games/mastermind/engine/index.js';
import { readCode } from '../../src/games/mastermind/screens/faults.js';
import { colorNames, replyWords } from '../../src/games/mastermind/screens/pegs.js';
import { PRESETS } from '../../src/games/mastermind/table/boards.js';
import { languages } from '../../src/kit/translator.js';
import { seededRandom } from '../../src/util/random.js';
import { daVinciStateOf, peopleNamed, READER, tableView } from '../support/screens.js';

const BUILT_IN = ['en', 'ko', 'ja', 'zh-TW', 'zh-CN', 'es', 'pt-BR', 'fr', 'de'];
const ALL_TEN = { pegs: 5, colors: 10, repeats: true };

describe('colours', () => {
  test.each([
    '赤青緑黄',
    '赤色、青色、緑色、黄色',
    'あか あお みどり きいろ',
    'アカ アオ みどり いえろー',
    'ﾚｯﾄﾞ ﾌﾞﾙｰ ｸﾞﾘｰﾝ ｲｴﾛｰ',
    '빨강 파랑 초록 노랑',
    '빨파초노',
    '빨간색, 파란색, 녹색, 노란색'.normalize('NFD'),
    '紅藍綠黃',
    '红色蓝色绿色黄色',
    'Rojo, azul, verde, amarillo',
    'vermelho azul verde amarelo',
    'ROUGE BLEU VERT JAUNE',
    'rot blau grün gelb',
    'rot blau gruen gelb',
    'rotblaugrungelb',
    '3 azul 초록 🟡',
  ])('%s is red, blue, green and yellow', (text) => {
    expect(formatCode(parseCode(text, PRESETS.classic))).toBe('3124');
  });

  test('粉紅 is one colour, unless only two make a code', () => {
    expect(formatCode(parseCode('蓝绿粉红黄', PRESETS.main))).toBe('12734');
    expect(formatCode(parseCode('蓝绿粉红黄', { ...PRESETS.main, pegs: 4 }))).toBe('1274');
    expect(formatCode(parseCode('粉紅色粉色紅色粉红紅', PRESETS.main))).toBe('77373');
  });

  test.each(languages())('the names in %s are read back for its readers, in lists and run together', (language) => {
    const names = colorNames({ language });
    expect(readCode({ language }, names.slice(0, 5).join(''), ALL_TEN)).toEqual([0, 1, 2, 3, 4]);
    expect(readCode({ language }, names.slice(5, 10).join(', '), ALL_TEN)).toEqual([5, 6, 7, 8, 9]);
  });

  test.each(BUILT_IN)('the names in %s are read for anyone, unless they mean two colours', (language) => {
    for (const [color, name] of colorNames({ language }).slice(0, 10).entries()) {
      const read = () => readCode(READER, `${name} 1111`, ALL_TEN)[0];
      if (/^青色?$/.test(name)) expect(read).toThrow('ambiguous-color');
      else expect(read()).toBe(color);
    }
  });

  test('a language that only message files know brings its own names', () => {
    const names = ['niebieski', 'zielony', 'czerwony', 'żółty'];
    expect(formatCode(parseCode('Żółty czerwony blue zielony', PRESETS.classic, { names }))).toBe('4312');
  });

  test("the typist's own meaning gives way where the board lacks that colour", () => {
    expect(formatCode(readCode({ language: 'zh-TW' }, '赤青緑黄', PRESETS.classic))).toBe('3124');
  });
});

test.each([
  '1 noir 2 blancs',
  '1 bien placé et 2 mal placés',
  '1 negra y 2 blancas',
  '1 Schwarz 2 Weiß',
  '흑1 백2',
  '1黑2白',
  '1 toro 2 vacas',
  '1 fija 2 picas',
  ...BUILT_IN.flatMap((language) =>
    ['keys', 'bulls-cows'].map((notation) =>
      replyWords({ language, options: { notation } }, PRESETS['bulls-and-cows'], { black: 1, white: 2 }),
    ),
  ),
])('the reply %s is 1 black and 2 white', (reply) => {
  expect(parseRows(`紅藍綠黃 ${reply}`, PRESETS.classic)).toEqual([{ guess: [2, 0, 1, 3], black: 1, white: 2 }]);
});

describe('tiles', () => {
  const people = peopleNamed(['Alice', 'Bob', '민수', 'さくらの']);
  const state = daVinciStateOf(newGame({ players: 4, jokers: true }, seededRandom(1)), people);
  const { view } = tableView(davinci, state, people[0].id);

  test.each(['조커', 'ジョーカー', 'ｼﾞｮｰｶｰ', '鬼牌', '百搭', 'Comodín', 'comodin', 'coringa', 'curinga'])(
    '%s is the joker',
    (word) => {
      expect(readFace(READER, word)).toBe('joker');
      expect(faceChoices(READER, view, '', word).map(({ value }) => value)).toEqual(['joker']);
    },
  );

  test.each(BUILT_IN)('a table can be typed in the words of %s', (language) => {
    const [black, white, joker] = ['color.black', 'color.white', 'joker'].map((key) => t({ language }, `tile.${key}`));
    expect(parseFace(joker)).toBe('joker');
    expect(parsePosition(`${black}1 ${white} ${joker} ${white}7 / ${black}? ${white}?`)).toEqual(
      parsePosition('B1 WJ W7 / B? W?'),
    );
  });

  test.each([
    ['C de Bob', 1],
    ['c von bob', 1],
    ['c chez bob', 1],
    ['C Bob', 1],
    ['Bob의 C', 1],
    ['BobのC', 1],
    ['Bob 的 Ｃ', 1],
    ['민수 님의 C', 2],
    ['민수c', 2],
    ['さくらののC', 3],
    ['さくらの C', 3],
  ])('%s is tile C of seat %i', (text, seat) => {
    expect(findSpot(READER, view, text)).toEqual({ seat, position: 2 });
  });
});
