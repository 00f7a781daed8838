import { BLACK_WORDS, WHITE_WORDS } from '../../../util/black-and-white.js';
import { at } from '../../../util/lists.js';
import { plainWord } from '../../../util/typed-text.js';
import { BLACK, WHITE } from './rules.js';

// What people call the colours of code pegs.

/** The English names, in the order of the colours. */
export const NAMES = 'blue green red yellow purple orange pink brown cyan grey white black'.split(' ');

/** By colour, what people call it in the languages of Europe, then in Korean, Japanese and Chinese. */
const OTHER_WORDS = [
  ['azul bleu bleue blau', '파랑 파란 파 청 블루', '青 あお ブルー', '藍 蓝'],
  ['verde vert verte grün gruen', '초록 초 녹 그린', '緑 みどり グリーン', '綠 绿'],
  ['rojo roja vermelho vermelha rouge rot', '빨강 빨간 빨 적 레드', '赤 あか レッド', '紅 红'],
  ['amarillo amarilla amarelo amarela jaune gelb', '노랑 노란 노 황 옐로 옐로우', '黄 き きいろ イエロー', '黃'],
  [
    'morado morada púrpura violeta roxo roxa lilás violet violette mauve violett lila',
    '보라 보 퍼플',
    '紫 むらさき パープル',
  ],
  ['naranja anaranjado anaranjada laranja', '주황 주 오렌지', '橙 だいだい オレンジ', '橘 桔 橘黃 橘黄'],
  ['rosa rosado rosada rose', '분홍 분 핑 핑크', '桃 もも ももいろ ピンク', '粉 粉紅 粉红'],
  ['marrón café castaño marrom castanho brun brune braun', '갈 밤 브라운', '茶 ちゃ ちゃいろ ブラウン', '棕 褐 咖啡'],
  [
    'cian ciano celeste turquesa turquoise türkis tuerkis hellblau',
    '하늘 하 청록 시안',
    '水 空 みずいろ シアン',
    '青 天藍 天蓝 淺藍 浅蓝 水藍 水蓝',
  ],
  ['gray gris grise cinza cinzento grau', '회 그레이', '灰 はいいろ ねずみ グレー'],
  [...WHITE_WORDS, 'ホワイト'],
  [...BLACK_WORDS, 'ブラック'],
];

/** By colour, the emoji that stand for it, as signs and by Discord's names. */
const EMOJI = [
  '🔵 🟦 💙 🔷 large_blue_circle large_blue_diamond',
  '🟩 🟢 💚',
  '❤ 🔴 🟥 heart',
  '⭐ 🟡 🟨 💛 star',
  '🍇 🟣 🟪 💜 grapes',
  '🔶 🟠 🟧 🧡 large_orange_diamond',
  '🌸 🩷 cherry_blossom',
  '🐻 🟤 🟫 🤎 bear',
  '💎 🩵 gem light_blue_heart',
  '🐘 🩶 elephant gray_heart',
  '☁ ⚪ ⬜ 🤍 cloud white_large_square',
  '🎩 ⚫ ⬛ 🖤 tophat black_large_square',
];

const COLOR_OF_EMOJI = new Map(
  NAMES.flatMap((name, color) =>
    [...at(EMOJI, color).split(' '), `${name}_circle`, `${name}_square`, `${name}_heart`].map(
      (spelling) => [spelling, color] as const,
    ),
  ),
);

/** The names of the bot's own pegs and digits: a letter, the colour in base 12, and two characters of version. */
export const OWN_PEG = /^(?:p[\dab]|d\d)[a-z\d]{2}$/;

export function colorOfEmoji(name: string): number | undefined {
  return OWN_PEG.test(name) ? Number.parseInt(name.charAt(1), NAMES.length) : COLOR_OF_EMOJI.get(name);
}

/** Each of these is one colour, and also the names of two. */
const COMPOUNDS = /^(?:粉[紅红]|橘[黃黄]|水[藍蓝])/;

/** Korean, Japanese and Chinese name a colour with or without their word for "colour". */
function stemOf(word: string): string {
  return word.length > 1 && (word.endsWith('색') || word.endsWith('色')) ? word.slice(0, -1) : word;
}

/** Each word and English initial, with the colours that it may mean. K is black, as in printing. */
const MEANINGS = new Map<string, number[]>([['k', [BLACK]]]);
for (const [color, name] of NAMES.entries()) {
  const words = [name, name.charAt(0), ...at(OTHER_WORDS, color).join(' ').split(' ')];
  for (const word of new Set(words.map((one) => stemOf(plainWord(one))))) {
    MEANINGS.set(word, [...(MEANINGS.get(word) ?? []), color]);
  }
}

/** A word for a peg: the colours that it may mean in any language, and which of them it is to the typist. */
export type ColorWord = { readonly word: string; readonly colors: readonly number[]; readonly own?: number };

/** The words that typed text is read with. */
export class ColorWords {
  private readonly own: readonly string[];
  /** By its first character, the most that a name can have. */
  private readonly longest = new Map<string, number>();

  /** `names` are the colours as the typist knows them, in any language. */
  constructor(names: readonly string[] = []) {
    this.own = names.map((name) => stemOf(plainWord(name)));
    for (const stem of [...MEANINGS.keys(), ...this.own]) {
      this.longest.set(stem.charAt(0), Math.max(stem.length + 1, this.longest.get(stem.charAt(0)) ?? 0));
    }
  }

  /**
   * The colours that a word names, which may be run together. Undefined if anything else is among them. A word such as
   * 粉紅 is one colour, unless taking it as two gives exactly `wanted`.
   */
  colorsIn(text: string, wanted?: number): ColorWord[] | undefined {
    const word = plainWord(text);
    const usual = this.split(word, () => true);
    if (!usual?.some((one) => COMPOUNDS.test(one.word))) return usual;
    const apart = this.split(word, (part) => !COMPOUNDS.test(part));
    return apart?.length === wanted ? apart : usual;
  }

  /** Takes the longest name first. */
  private split(text: string, allows: (part: string) => boolean): ColorWord[] | undefined {
    const parts: ColorWord[] = [];
    for (let start = 0; start < text.length; start += at(parts, -1).word.length) {
      let found: ColorWord | undefined;
      const longest = this.longest.get(text.charAt(start)) ?? 0;
      for (let end = Math.min(text.length, start + longest); !found && end > start; end--) {
        const part = text.slice(start, end);
        found = allows(part) ? this.meaningOf(part) : undefined;
      }
      if (!found) return undefined;
      parts.push(found);
    }
    return parts;
  }

  private meaningOf(word: string): ColorWord | undefined {
    const stem = stemOf(word);
    const [own, colors] = [this.own.indexOf(stem), MEANINGS.get(stem)];
    if (own < 0) return colors && { word, colors };
    return { word, colors: colors?.includes(own) ? colors : [own, ...(colors ?? [])], own };
  }
}

export function isWhiteOrBlack(color: number): boolean {
  return color === WHITE || color === BLACK;
}
