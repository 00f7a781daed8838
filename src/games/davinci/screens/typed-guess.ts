import type { Look } from '../../../kit/look.js';
import type { Reader } from '../../../kit/translator.js';
import { type Explain, readOrRefuse } from '../../../kit/typed-input.js';
import { cut, joined, percent } from '../../../kit/words.js';
import { at, range } from '../../../util/lists.js';
import { isNumeric, MAX_TEXT, plainWord, type Token, tokenize } from '../../../util/typed-text.js';
import type { Fault } from '../engine/notation/faults.js';
import { JOKER_WORDS } from '../engine/notation/vocabulary.js';
import { areOpponents } from '../engine/sides.js';
import { type Face, facesOf, isSameSpot, type Spot } from '../engine/tiles.js';
import { parseFace } from '../engine/typed-table.js';
import { t } from '../messages/index.js';
import type { GameView } from '../table/view.js';
import { gist, type Target, targetsOf } from './marks.js';
import { showsPercentages } from './percentages.js';
import { faceName, letter, seatLabel, spotLabel } from './tiles.js';

type Choice = { name: string; value: string };
type Typist = Pick<Look, 'language' | 'options'>;

/** Far more than a name and a letter take. */
const MOST_TYPED = 200;
const POSSESSIVE = /['’]s?(?=\s|$)/giu;
/** Korean, Japanese and Chinese need no space between a name, its particle and the letter. */
const PARTICLE = /(?:\s*님)?[의の的]?\s*(?=[a-zａ-ｚ]\s*$)(?<=[^\p{Script=Latin}\p{N}\s]\s*)/iu;
/** `C de Bob`, `C von Bob`, `C Bob`. */
const LETTER_FIRST = /^\s*([a-z])\s+(?:(?:de|do|da|chez|von|bei|of)\s+)?(\S.*)$/i;

/** Reads `C` (with one opponent left), `Bob C`, `Bob’s C`, `2C` (seat 2), or a choice's own name, which clients sometimes send. */
export function findSpot(reader: Reader, view: GameView, text: string): Spot | undefined {
  const offered = spotsOf(view).find((spot) => `${text.trim()} · `.startsWith(`${spotLabel(reader, view, spot)} · `));
  const typed = cut(text, MOST_TYPED);
  const forms = [typed, typed.replace(PARTICLE, ' '), typed.replace(LETTER_FIRST, '$2 $1')];
  return offered ?? forms.map((form) => namedSpot(reader, view, form)).find(Boolean);
}

function opponentsInPlay({ game }: GameView): number[] {
  return range(game.rows.length).filter((seat) => areOpponents(game, game.seat, seat) && !game.out.includes(seat));
}

function spotsOf(view: GameView): Spot[] {
  return opponentsInPlay(view).flatMap((seat) => at(view.game.rows, seat).map((_, position) => ({ seat, position })));
}

/** Reads a name or seat, and then a letter. */
function namedSpot(reader: Reader, view: GameView, text: string): Spot | undefined {
  const tokens = tokenize(text);
  const sign = tokens.pop();
  if (!sign || !/^[a-z]$/.test(sign.text)) return undefined;
  const [first, second] = tokens;
  const isSeat = (seat: number): boolean => isNumeric(first) && !second && seat + 1 === Number(first.text);
  const who = spelling(
    tokens.filter(({ text, gap }, index) => !(index === tokens.length - 1 && text === 's' && /^['’]$/.test(gap))),
  );
  const name = (seat: number): string => spelling(tokenize(seatLabel(reader, view, seat)));
  const byName = [
    (seat: number): boolean => who !== '' && name(seat) === who,
    (seat: number): boolean => name(seat).startsWith(who),
  ];
  const tests = sign.gap === '' && isNumeric(first) && !second ? [isSeat] : [...byName, isSeat];
  const [seat, other] = tests.map((test) => opponentsInPlay(view).filter(test)).find((seats) => seats.length > 0) ?? [];
  return other === undefined
    ? spotsOf(view).find((spot) => spot.seat === seat && letter(spot.position) === sign.text.toUpperCase())
    : undefined;
}

function spelling(tokens: readonly Token[]): string {
  return tokens.map(({ text }) => text).join('');
}

/** A choice's own name, which clients sometimes send, has its odds after the face. */
export function readFace(reader: Reader, text: string): Face {
  const face = text.replace(/ · .*$/, '');
  const isJoker = plainSpelling(face) === plainSpelling(faceName(reader, 'joker'));
  return isJoker ? 'joker' : readOrRefuse(face, parseFace, explainFault);
}

function plainSpelling(text: string): string {
  return plainWord(spelling(tokenize(cut(text, MAX_TEXT))));
}

export const explainFault: Explain<Fault> = (reader, fault, text) => {
  if (fault.type === 'too-many-of-color') return t(reader, `refusals.too-many-${fault.color}`, { most: fault.most });
  return t(reader, `refusals.${fault.type}`, fault.type === 'ambiguous' ? { text } : { ...fault, text });
};

/** A member who keeps the percentages off their buttons gets none in the suggestions either. */
function targetsFor(typist: Typist, view: GameView): Target[] {
  return targetsOf(view).map((target) => (showsPercentages(typist) ? target : { ...target, odds: undefined }));
}

/** The tile that the text names comes first, then those whose letter it holds, then the others that it could begin. */
export function tileChoices(reader: Typist, view: GameView, typed: string): Choice[] {
  const exact = typed.trim().length > 1 ? findSpot(reader, view, typed) : undefined;
  const wordsOf = (text: string): string[] =>
    tokenize(cut(text.replace(POSSESSIVE, ''), MAX_TEXT)).map((token) => token.text);
  const words = wordsOf(typed);
  const ranked = targetsFor(reader, view).flatMap((target) => {
    const [sign, color] = [letter(target.position), t(reader, `tile.color.${target.tile.color}`)];
    const about = wordsOf(`${seatLabel(reader, view, target.seat)} ${sign} ${color}`);
    const isExact = exact && isSameSpot(exact, target);
    if (!isExact && !beginDifferentParts(words, about)) return [];
    const value = spotLabel(reader, view, target);
    const name = cut(joined(' · ', value, color, gist(reader, target)), 100);
    return { rank: isExact ? 0 : words.includes(sign.toLowerCase()) ? 1 : 2, choice: { name, value } };
  });
  return ranked.sort((a, b) => a.rank - b.rank).map(({ choice }) => choice);
}

/** In `Bob b`, the b must begin something other than Bob. */
function beginDifferentParts(words: readonly string[], parts: readonly string[]): boolean {
  const left = [...parts];
  // The longest word has the fewest parts to choose from.
  for (const word of words.toSorted((a, b) => b.length - a.length)) {
    const index = left.findIndex((part) => part.startsWith(word));
    if (index < 0) return false;
    left.splice(index, 1);
  }
  return true;
}

export function faceChoices(reader: Typist, view: GameView, tileText: string, typed: string): Choice[] {
  const spot = findSpot(reader, view, tileText);
  const odds = targetsFor(reader, view).find((target) => spot && isSameSpot(target, spot))?.odds;
  const chance = (face: Face): number => odds?.find((one) => one.face === face)?.probability ?? 0;
  const begun = plainSpelling(typed);
  const namesOf = (face: Face): string[] => [
    plainWord(faceName(reader, face)),
    ...(face === 'joker' ? JOKER_WORDS : []),
  ];
  return facesOf(view.jokers)
    .filter((face) => namesOf(face).some((name) => name.startsWith(begun)))
    .sort((a, b) => chance(b) - chance(a))
    .map((face) => ({
      name: joined(
        ' · ',
        faceName(reader, face),
        odds && (chance(face) > 0 ? percent(reader, chance(face)) : t(reader, 'hints.ruledOut')),
      ),
      value: String(face),
    }));
}
