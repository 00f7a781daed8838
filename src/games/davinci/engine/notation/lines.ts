import { at } from '../../../../util/lists.js';
import { placeOf, type TextSpan } from '../../../../util/typed-text.js';
import { unreadable } from './faults.js';
import { isColor, isFace } from './row.js';
import type { Kind, Sign } from './signs.js';
import { LABEL_SPELLINGS } from './vocabulary.js';

/** `name` is a label that the vocabulary lacks. It is probably a player's name, but might be "Pile". */
export type Label = TextSpan & { readonly kind: keyof typeof LABEL_SPELLINGS | 'name' };

/** What stands between two ends of a row, without its label and the brackets around it. */
export type Line = { readonly label?: Label; readonly signs: readonly Sign[] };

const BEFORE_TILES: readonly Kind[] = ['space', 'comma', 'stop', 'bar', 'opening', 'quote'];
const AFTER_TILES: readonly Kind[] = ['space', 'comma', 'stop', 'bar', 'closing', 'quote'];
const BULLETS: readonly Kind[] = ['dash', 'asterisk'];
const AFTER_ROW_NUMBER: readonly Kind[] = ['stop', 'colon', 'closing'];

/** A label starts a line wherever it stands, since a slash command takes no line breaks. */
export function linesOf(text: string, signs: readonly Sign[]): Line[] {
  const lines: Line[] = [];
  const ornaments = new Set([...bulletsIn(signs), ...dashesAroundRowEnds(signs)]);
  let label: Label | undefined;
  let current: Sign[] = [];
  const endLine = (): void => {
    const last = current.findLastIndex(({ kind }) => !AFTER_TILES.includes(kind));
    const isRule = current.length >= 3 && current.every(({ kind }) => kind === 'dash');
    if (last >= 0 && !isRule) {
      lines.push({ label, signs: withoutNeedlessBrackets(withBracketsAsBars(current.slice(0, last + 1))) });
      label = undefined;
    }
    current = [];
  };
  for (let index = 0; index < signs.length; index++) {
    const sign = at(signs, index);
    const next = signs[index + 1];
    if (ornaments.has(sign)) continue;
    if (sign.kind === 'row-end') endLine();
    else if (isWord(sign)) {
      endLine();
      if (label) unreadable(text, label, { type: 'not-a-tile' });
      const words = labelAt(signs, index) ?? unreadable(text, sign, { type: 'not-a-tile' });
      label = { ...placeOf(words), kind: kindOfLabel(words) };
      index += words.length;
    } else if (current.length > 0) current.push(sign);
    else if (sign.text === String(lines.length + 1) && next && AFTER_ROW_NUMBER.includes(next.kind)) index++;
    else if (!BEFORE_TILES.includes(sign.kind)) current.push(sign);
  }
  endLine();
  if (label) unreadable(text, label, { type: 'not-a-tile' });
  return lines;
}

/** Where one bracket closes and the next opens, as in `[B1] [B4]`, the two part tiles or rows as a bar does. */
function withBracketsAsBars(signs: readonly Sign[]): Sign[] {
  const parting = new Set<Sign>();
  let previous: Sign | undefined;
  for (const sign of signs) {
    if (sign.kind === 'opening' && previous?.kind === 'closing') parting.add(previous).add(sign);
    if (sign.kind !== 'space' && sign.kind !== 'comma') previous = sign;
  }
  return signs.map((sign) => (parting.has(sign) ? { ...sign, kind: 'bar' } : sign));
}

/**
 * Brackets say nothing more in `B(4)`, `B?(-3)` or `(+B6)`. Around a plain tile they stay and are refused, since they may
 * mean that it is open or drawn. A line has lost any bracket at its start or its end.
 */
function withoutNeedlessBrackets(signs: readonly Sign[]): Sign[] {
  const needless = new Set<number>();
  const isBracket = (sign: Sign): boolean => ['opening', 'closing'].includes(sign.kind) && !'>#'.includes(sign.text);
  const edges = [-1, ...signs.flatMap((sign, index) => (isBracket(sign) ? index : [])), signs.length];
  edges.slice(1).forEach((to, index) => {
    const from = at(edges, index);
    if (signs[from]?.kind === 'closing' || signs[to]?.kind === 'opening') return;
    const inner = signs.slice(from + 1, to);
    const colors = inner.filter(isColor).length;
    const hasMark = inner.some(({ kind }) => kind === 'open' || kind === 'drawn');
    const holdsFace = inner.length === 1 && isColor(signs[from - 1]);
    if (colors === 0 ? holdsFace || (inner.length > 1 && inner[0]?.kind === 'dash') : colors === 1 && hasMark)
      needless.add(from).add(to);
  });
  return signs.map((sign, index) => (needless.has(index) ? { ...sign, kind: 'space' } : sign));
}

/** The two dashes of `W10 - / - B?`. They stand between whole tiles, so neither is a joker. */
function dashesAroundRowEnds(all: readonly Sign[]): Sign[] {
  const signs = all.filter(({ kind }) => kind !== 'space');
  return signs.flatMap(({ kind }, index) => {
    const [left, right] = [signs[index - 1], signs[index + 1]];
    const isBetweenDashes = kind === 'row-end' && left?.kind === 'dash' && right?.kind === 'dash';
    return isBetweenDashes && isFace(signs[index - 2]) && isColor(signs[index + 2]) && isFace(signs[index + 3])
      ? [left, right]
      : [];
  });
}

function isWord({ kind }: Sign): boolean {
  return kind === 'word' || kind in LABEL_SPELLINGS;
}

/** The dash of Discord's `-#`, and the bullets of a list. Before only some lines, a bullet may be part of a tile. */
function bulletsIn(signs: readonly Sign[]): Sign[] {
  const firsts: { sign: Sign; next?: Sign }[] = [];
  let startsRow = true;
  signs.forEach((sign, index) => {
    if (sign.kind === 'space') return;
    if (startsRow && sign.kind !== 'row-end') firsts.push({ sign, next: signs[index + 1] });
    startsRow = sign.kind === 'row-end';
  });
  const isBullet = ({ sign, next }: (typeof firsts)[number]): boolean =>
    BULLETS.includes(sign.kind) && next?.kind === 'space';
  const isOneLine = signs.every(({ text }) => text !== '\n');
  const bullets = firsts.every(isBullet)
    ? firsts
    : isOneLine
      ? firsts.slice(0, 1).filter((first) => isBullet(first) && first.sign.kind === 'dash')
      : [];
  const small = firsts.filter(({ sign, next }) => sign.text === '-' && next?.text === '#');
  return [...bullets, ...small].map(({ sign }) => sign);
}

/** The words and numbers from `start` up to a colon, if there is one after them. */
function labelAt(signs: readonly Sign[], start: number): Sign[] | undefined {
  const fits = (sign: Sign): boolean => isWord(sign) || ['number', 'space', 'quote'].includes(sign.kind);
  let end = start;
  while (end < signs.length && fits(at(signs, end))) end++;
  return signs[end]?.kind === 'colon' ? signs.slice(start, end) : undefined;
}

function kindOfLabel(words: readonly Sign[]): Label['kind'] {
  const kinds = ['word', 'drawn-label', 'own-label'] as const;
  const kind = kinds.find((one) => words.some((word) => word.kind === one)) ?? 'player-label';
  return kind === 'word' ? 'name' : kind;
}
