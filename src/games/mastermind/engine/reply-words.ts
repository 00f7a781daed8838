import { BLACK_WORDS, WHITE_WORDS } from '../../../util/black-and-white.js';
import { plainWord } from '../../../util/typed-text.js';
import type { Reply } from './rules.js';

// The vocabulary of typed rows, apart from the colours of pegs. A mark that is not here is asked about, so a word
// belongs here only if it has one meaning wherever the game is played.

export type KeyColor = keyof Reply;

/** What a mark in a reply counts: right places, wrong places, or neither. */
export const MEANINGS = ['black', 'white', 'nothing'] as const;
export type Meaning = (typeof MEANINGS)[number];

/** How players write a reply. `counts` is two bare numbers, and `keys` is a picture of them. */
export const NOTATIONS = [
  'counts',
  'keys',
  'black-white',
  'bulls-cows',
  'a-b',
  'strikes-balls',
  'hits-blows',
  'plus-minus',
] as const;
export type Notation = (typeof NOTATIONS)[number];

/** A known mark. Its meaning is `fixed`, or `usual` where nothing else in the text speaks against it, or else open. */
export type Sense = { readonly fixed?: Meaning; readonly usual?: Meaning; readonly notation?: Notation };

function wordsOf(list: string): string[] {
  return list.split(/\s+/).map(plainWord);
}

/** Words that follow or precede a count. `_` joins the words of a phrase, which is listed without its fillers. */
const LABELS: [Notation, Partial<Record<Meaning, string>>][] = [
  [
    'black-white',
    { black: `${BLACK_WORDS.join(' ')} bien 黑釘 黑钉`, white: `${WHITE_WORDS.join(' ')} w mal 白釘 白钉` },
  ],
  [
    'bulls-cows',
    {
      black: 'bull toro fija muerto touro taureau taureaux bulle bullen 불 ブル 公牛',
      white: 'c cow vaca pica herido vache kuh kühe 카우 カウ 母牛 奶牛',
    },
  ],
  ['a-b', { black: 'a' }],
  [
    'strikes-balls',
    {
      black: 's strike 스트라이크 스 ストライク 好球',
      white: 'ball bola 볼 ボール 壞球 坏球',
      nothing: 'out 아웃 アウト',
    },
  ],
  ['hits-blows', { black: 'h hit e eat 히트 ヒット イート', white: 'blow bite 블로 블로우 ブロー バイト' }],
];

/** As the clues of a lock riddle say it, with or without "correct" or "right" before. */
const PLACES = {
  black: 'well_placed correctly_placed rightly_placed right_place correct_place right_position correct_position',
  white: 'misplaced wrongly_placed wrong_placed incorrectly_placed badly_placed wrong_place wrong_position',
};

/** These add nothing to the label around them, as in "1 bien placé" or "two digits are misplaced". */
export const FILLERS: ReadonlySet<string> = new Set(
  wordsOf(`and et und y e but is are in the its digit digits number numbers peg pegs key keys pin pins
    placés placée placées colocado colocada colocados colocadas 개 個 个`),
);
/** Without its accent it is the English "place", which is no filler. */
export const ACCENTED_FILLER = 'placé';

/** A whole reply without keys. */
export const NO_KEYS: ReadonlyMap<string, Notation> = new Map([
  ...wordsOf('out 아웃 낫싱 アウト').map((word) => [word, 'strikes-balls'] as const),
  ...wordsOf('bagel bagels').map((word) => [word, 'bulls-cows'] as const),
  ...wordsOf(
    'none nothing nada nenhum ninguno aucun rien nichts keine なし all_wrong nothing_correct none_correct nothing_right',
  ).map((word) => [word, 'counts'] as const),
]);

/** From 0. */
const COUNT_WORDS = ['zero no', 'one', 'two', 'three', 'four', 'five', 'six'];
export const COUNT_OF_WORD: ReadonlyMap<string, number> = new Map(
  COUNT_WORDS.flatMap((words, count) => wordsOf(words).map((word) => [word, count] as const)),
);

/** What may stand before and after a row's number, and before its reply. */
export const BEFORE_ROW_NUMBER: ReadonlySet<string> = new Set(
  wordsOf(`# guess row try turn attempt round move versuch reihe zug essai ligne coup intento fila jugada palpite
    tentativa linha 第 추리 시도`),
);
export const AFTER_ROW_NUMBER: ReadonlySet<string> = new Set(wordsOf('次 行 排 手目 行目 回目 번 번째 회 차'));
export const BEFORE_REPLY: ReadonlySet<string> = new Set(
  wordsOf('reply result score feedback answer antwort réponse respuesta resposta 판정 判定 反馈 回應'),
);

/** Black beside W or C, and white beside A, S or H. */
export const B = 'b';
export const MEANING_OF_B: Partial<Record<Notation, KeyColor>> = {
  'black-white': 'black',
  'bulls-cows': 'black',
  'a-b': 'white',
  'strikes-balls': 'white',
  'hits-blows': 'white',
};

/** The labels of French, Spanish and Portuguese, in which B begins the word for white. They do not say what B means. */
export const LEAVES_B_OPEN = /^(?:noir|negr|pret|blanc|branc|bien$|mal$)/;

/** Many sets have red keys instead of black ones. In others they stand beside black ones, and mean something else. */
export const RED: Sense = { usual: 'black', notation: 'black-white' };
export const RED_KEY: Sense = { usual: 'black', notation: 'keys' };
export const BLACK_KEY: Sense = { usual: 'black', notation: 'keys' };
const WHITE_KEY: Sense = { usual: 'white', notation: 'keys' };
export const PLUS: Sense = { usual: 'black', notation: 'plus-minus' };
export const MINUS: Sense = { usual: 'white', notation: 'plus-minus' };
/** "Out" beside strikes and balls. Elsewhere it may be anything. */
export const LETTER_O: Sense = { usual: 'nothing' };

function senses(list: string, sense: Sense): [string, Sense][] {
  return wordsOf(list).map((word) => [word, sense]);
}

/** By label, in the form that `plainWord` gives. Plurals are understood too. */
const SENSE_OF_LABEL = new Map<string, Sense>([
  ...LABELS.flatMap(([notation, words]) =>
    MEANINGS.flatMap((fixed) => (words[fixed] ? senses(words[fixed], { fixed, notation }) : [])),
  ),
  ...(['black', 'white'] as const).flatMap((fixed) =>
    ['', 'correct_', 'right_'].flatMap((before) =>
      senses(PLACES[fixed].replace(/\S+/g, `${before}$&`), { fixed, notation: 'counts' }),
    ),
  ),
  ...senses('r red rot rote roter rouge rojo roja vermelho vermelha 빨강 적 赤 紅 红', RED),
  [B, {}],
  ['o', LETTER_O],
]);

export function senseOfLabel(label: string): Sense | undefined {
  return SENSE_OF_LABEL.get(label) ?? (label.length > 3 ? SENSE_OF_LABEL.get(label.replace(/s$/, '')) : undefined);
}

/** Keys as signs and by Discord's names. 🔳 is the bot's black key until its own emoji are uploaded. */
const SENSE_OF_PICTURE = new Map<string, Sense>([
  ...senses('● ⚫ ⬤ ■ ⬛ 🔳 black_circle black_large_square white_square_button', BLACK_KEY),
  ...senses('○ ⚪ ◯ □ ⬜ white_circle white_large_square', WHITE_KEY),
  ...senses('🔴 🟥 red_circle red_square', RED_KEY),
  ['+', PLUS],
  ['-', MINUS],
]);

/** The bot's own keys, by the start of their names. */
const OWN_KEYS = new Map<string, Sense>([
  ['kb', { fixed: 'black', notation: 'keys' }],
  ['kw', { fixed: 'white', notation: 'keys' }],
  ['kh', { fixed: 'nothing', notation: 'keys' }],
]);

export function senseOfPicture(name: string): Sense | undefined {
  return SENSE_OF_PICTURE.get(name) ?? (name.length === 4 ? OWN_KEYS.get(name.slice(0, 2)) : undefined);
}

/** Letters and words that stand for a key each and take no count, as in `BWW` or `Pico Pico`. */
export const SENSE_OF_KEY_WORD: ReadonlyMap<string, Sense> = new Map([
  [B, BLACK_KEY],
  ['w', WHITE_KEY],
  ['r', RED_KEY],
  ['fermi', { fixed: 'black', notation: 'bulls-cows' }],
  ['pico', { fixed: 'white', notation: 'bulls-cows' }],
]);

export function formatReply({ black, white }: Reply, notation: Notation | undefined): string {
  switch (notation) {
    case 'counts':
      return `${black} ${white}`;
    case 'bulls-cows':
      return `${black}B ${white}C`;
    case 'a-b':
      return `${black}A${white}B`;
    case 'strikes-balls':
      return `${black}S ${white}B`;
    case 'hits-blows':
      return `${black}H ${white}B`;
    case 'plus-minus':
      return `+${black} -${white}`;
    default:
      return `${black}b${white}w`;
  }
}
