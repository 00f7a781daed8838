import { BLACK_WORDS, WHITE_WORDS } from '../../../../util/black-and-white.js';
import { plainWord } from '../../../../util/typed-text.js';

// What each word and sign of a typed table stands for. How they combine is in lines.ts and row.ts.

const list = (spellings: string): string[] => spellings.split(' ').map(plainWord);

/** In each language of the bot, as `plainWord` gives them. */
export const JOKER_WORDS: readonly string[] = list(
  'joker comodin coringa curinga 조커 ジョーカー 鬼牌 百搭 百搭牌 萬能牌 万能牌 萬用牌 万能 癞子 小丑 小丑牌',
);

/** The parts of a tile. Those that are words may be typed without a space between them, as in `BJ`. */
export const TILE_SPELLINGS = {
  black: [...BLACK_WORDS, ...list('b 🔳 ⚫ ⬛ white_square_button black_circle black_large_square')],
  white: [...WHITE_WORDS, ...list('w ⚪ ⬜ white_circle white_large_square')],
  joker: [...JOKER_WORDS, ...list('j ★ ⭐ 🃏 star black_joker')],
  hidden: list('? ❓ ❔ question grey_question'),
  /** Some write it for a joker, and some for a hidden tile. */
  asterisk: list('*'),
  /** It leads a miss, parts two tiles, or is the joker, which is printed as a dash. */
  dash: list('- ‐ ‑ ‒ – — ― − ー'),
  open: list('! ❗ exclamation'),
  drawn: list('+ ➕ heavy_plus_sign'),
};

/** Words that may stand before a colon. */
export const LABEL_SPELLINGS = {
  'own-label': list('me i my mine ich meine yo moi eu 나 내 自分 私 我 我的 自己'),
  'player-label': list(
    'you your them their they s opponent opp enemy player p row hand tiles du gegner spieler tu rival oponente jugador toi ' +
      'adversaire joueur voce jogador 상대 플레이어 あなた 相手 プレイヤー 你 对手 對手 玩家',
  ),
  'drawn-label': list('drawn drew draw gezogen robada piochee comprada 뽑음 引いた 摸到 抽到'),
};

export const PUNCTUATION_SPELLINGS = {
  'row-end': ['\n', '\r', '\u2028', '\u2029', ...list('; ؛ /')],
  bar: list('| │ ¦'),
  comma: list(', 、 ، · ・ •'),
  stop: list('. 。'),
  colon: list(':'),
  /** Double quotes say nothing, and the others only that the row rises, as it must. */
  space: list('" “ ” „ < ≤ → ⇒ ➡ -> =>'),
  /** These may stand before a row's first tile, and the next two after its last. Among tiles they might mean something. */
  opening: list('( [ { 「 【 « > #'),
  closing: list(') ] } 」 】 »'),
  quote: list("' ‘ ’"),
};

/** Discord's markup, which comes in pairs. */
export const MARKUP: readonly string[] = list('* _ ~ ` ||');
