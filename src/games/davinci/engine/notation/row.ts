import { at } from '../../../../util/lists.js';
import { placeOf, type TextSpan } from '../../../../util/typed-text.js';
import type { Color, Face } from '../tiles.js';
import { unreadable } from './faults.js';
import type { Kind, Sign } from './signs.js';

// The grammar of one line. It settles nothing that is in doubt: readings.ts tries each meaning.

/** What stands between two signs, from the closest to the widest. */
export const GAPS = { none: 0, space: 1, dash: 2, comma: 3, bar: 4 } as const;

const GAP_OF_KIND: Partial<Record<Kind, number>> = {
  space: GAPS.space,
  colon: GAPS.space,
  comma: GAPS.comma,
  stop: GAPS.comma,
  bar: GAPS.bar,
};

/** A sign or a tile with the widest gap before it, and that gap's place. */
type Spaced = TextSpan & { readonly gap: number; readonly gapPlace: TextSpan };
type SpacedSign = Sign & Spaced;

export type WrittenTile = Spaced & {
  readonly kind: 'tile';
  readonly color: Color;
  readonly face: Face | 'hidden' | 'asterisk';
  /** `dashed` is `W-3`, which may be white 3, or a hidden white tile on which 3 was missed. */
  readonly form: 'color-first' | 'face-first' | 'dashed';
  readonly misses: readonly Face[];
};

/** `!` or `+`. It is `inside` a tile when misses of that tile follow it. */
export type WrittenMark = Spaced & { readonly kind: 'open' | 'drawn'; readonly inside?: boolean };

export type Written = WrittenTile | WrittenMark;

export function writtenIn(text: string, signs: readonly Sign[]): Written[] {
  return new RowReader(text, spaced(signs)).read();
}

function spaced(signs: readonly Sign[]): SpacedSign[] {
  const result: SpacedSign[] = [];
  let widest: Sign | undefined;
  const gapOf = (sign: Sign | undefined): number => (sign && GAP_OF_KIND[sign.kind]) ?? GAPS.none;
  for (const sign of signs) {
    if (gapOf(sign) === GAPS.none) {
      const { kind, text, start, end } = sign;
      result.push({ kind, text, start, end, gap: gapOf(widest), gapPlace: widest ?? sign });
      widest = undefined;
    } else if (gapOf(sign) > gapOf(widest)) widest = sign;
  }
  return result;
}

export const isColor = (sign: Sign | undefined): boolean => sign?.kind === 'black' || sign?.kind === 'white';
const isNamedFace = (sign: Sign | undefined): boolean => ['number', 'joker', 'asterisk'].includes(sign?.kind ?? '');
export const isFace = (sign: Sign | undefined): boolean => isNamedFace(sign) || sign?.kind === 'hidden';
const isDash = (sign: Sign | undefined): boolean => sign?.kind === 'dash';
const touches = (sign: Spaced | undefined): boolean => sign?.gap === GAPS.none;
const isNear = (sign: Spaced | undefined): boolean => sign !== undefined && sign.gap <= GAPS.space;

/** The face that a sign names, unless it is a number that no tile has. */
export function faceOf({ kind, text }: Sign): Face | undefined {
  if (kind !== 'number') return ['joker', 'asterisk', 'dash'].includes(kind) ? 'joker' : undefined;
  return text.length <= 2 && Number(text) < 12 ? Number(text) : undefined;
}

class RowReader {
  private readonly written: Written[] = [];
  private next = 0;
  private lastTile = -1;

  constructor(
    private readonly text: string,
    private readonly signs: SpacedSign[],
  ) {}

  read(): Written[] {
    while (this.next < this.signs.length) {
      const sign = at(this.signs, this.next);
      if (this.mark() || this.colorFirst() || this.miss() || this.faceFirst() || this.partingDash()) continue;
      const type = isColor(sign) ? 'no-face' : isFace(sign) && sign.kind !== 'asterisk' ? 'no-color' : 'stray-mark';
      unreadable(this.text, sign, { type });
    }
    return this.written;
  }

  private ahead(offset = 0): (SpacedSign | undefined)[] {
    return this.signs.slice(this.next + offset, this.next + offset + 4);
  }

  private get tile(): WrittenTile | undefined {
    const tile = this.written[this.lastTile];
    return tile?.kind === 'tile' ? tile : undefined;
  }

  private mark(): boolean {
    const sign = at(this.signs, this.next);
    const { kind } = sign;
    // Two tiles have at most four marks between them.
    if ((kind !== 'open' && kind !== 'drawn') || this.written.length - this.lastTile > 4) return false;
    this.written.push({ ...sign, kind });
    this.next++;
    return true;
  }

  /** `B4`, `black 4`, `B-4` or `B-`. A face that touches a colour after it is not fetched across a space. */
  private colorFirst(): boolean {
    const [color, second, third, fourth] = this.ahead();
    if (!isColor(color) || !second || second.gap === GAPS.bar) return false;
    const isFree = (face: SpacedSign | undefined, after: SpacedSign | undefined): boolean =>
      isFace(face) && (touches(face) || !(isColor(after) && touches(after)));
    if (isFree(second, third)) return this.addTile(2, 'color-first');
    if (!isDash(second) || !isNear(second)) return false;
    if (isFree(third, fourth) && (touches(third) || (isNear(third) && !touches(second))))
      return this.addTile(3, third?.kind === 'hidden' ? 'color-first' : 'dashed');
    return touches(second) && this.addTile(2, 'color-first');
  }

  /** `4B`, `4 black` or `-B`. It cannot run on from a tile that has its colour first. */
  private faceFirst(): boolean {
    const [face, color, third, fourth] = this.ahead();
    const last = this.written.at(-1);
    const runsOn = touches(face) && last?.kind === 'tile';
    if (isFace(face))
      return this.isFaceFirst(0) && (!runsOn || last.form === 'face-first') && this.addTile(2, 'face-first');
    const colorHasFace = isFace(third) && (touches(third) || !(isColor(fourth) && touches(fourth)));
    return (
      isDash(face) && !runsOn && isColor(color) && touches(color) && !colorHasFace && this.addTile(2, 'face-first')
    );
  }

  private isFaceFirst(offset: number): boolean {
    const [face, color, third] = this.ahead(offset);
    const colorHasFace = touches(third) && (isFace(third) || isDash(third));
    return isFace(face) && isColor(color) && (touches(color) || (isNear(color) && !colorHasFace));
  }

  private addTile(length: number, form: WrittenTile['form']): true {
    const signs = this.signs.slice(this.next, this.next + length);
    const [color, sign] = form === 'face-first' ? [at(signs, 1), at(signs, 0)] : [at(signs, 0), at(signs, -1)];
    const { gap, gapPlace } = at(signs, 0);
    const place = placeOf(signs);
    const face =
      sign.kind === 'hidden' || (sign.kind === 'asterisk' && form !== 'dashed')
        ? sign.kind
        : (faceOf(sign) ?? unreadable(this.text, place, { type: 'unknown-face' }));
    const tile = { color: color.kind === 'black' ? 'black' : 'white', face, form, misses: [] } as const;
    this.lastTile = this.written.push({ kind: 'tile', ...tile, gap, gapPlace, ...place }) - 1;
    this.next += length;
    return true;
  }

  /** `-3`, and after a first miss also `, 5`. A number after only a space might be a tile that lacks its colour. */
  private miss(): boolean {
    const { tile } = this;
    const [first, second] = this.ahead();
    if (!tile || !first) return false;
    const continues = first.gap === GAPS.comma && tile.misses.length > 0 && this.written.at(-1) === tile;
    const hasDash = isDash(first) && (isNear(first) || continues) && isNear(second);
    const offset = hasDash ? 1 : 0;
    const [sign, color] = this.ahead(offset);
    if (!sign || !isNamedFace(sign) || !(hasDash || continues)) return false;
    // A number begins the next tile if it is nearer to a colour than to the dash, or as near in a row that is written so.
    const startsTile = touches(sign) === touches(color) ? tile.form === 'face-first' : touches(color);
    if (startsTile && this.isFaceFirst(offset)) return false;

    const face = faceOf(sign) ?? unreadable(this.text, sign, { type: 'unknown-face' });
    const marks = this.written.splice(this.lastTile).slice(1);
    this.written.push(
      { ...tile, misses: [...new Set([...tile.misses, face])], end: sign.end },
      ...marks.map((mark) => ({ ...mark, inside: true })),
    );
    this.next += offset + 1;
    return true;
  }

  /** `B1-B4` or `B1 - B4`. A dash that touches only one of them may be a miss that lacks its number. */
  private partingDash(): boolean {
    const [dash, after] = this.ahead();
    if (!dash || !isDash(dash) || !this.tile || !after || isDash(after) || touches(dash) !== touches(after))
      return false;
    this.next++;
    const parted = { gap: GAPS.dash, gapPlace: dash };
    const { gap, gapPlace } = [dash, after].find((sign) => sign.gap > GAPS.dash) ?? parted;
    this.signs[this.next] = { ...after, gap, gapPlace };
    return true;
  }
}
