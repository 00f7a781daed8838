import { emojiOf, type Look } from '../../../../kit/look.js';
import { button, buttonRows, type Controls, type Parts, pressId } from '../../../../kit/screen.js';
import { sentences } from '../../../../kit/words.js';
import type { Note } from '../../engine/follow.js';
import { notesFrom } from '../../engine/notes.js';
import { COLORS, type Color, type Face, facesOf } from '../../engine/tiles.js';
import { t } from '../../messages/index.js';
import { back, faceSign, tileName, UNICODE_BACKS } from '../tiles.js';
import type { SolverTableView } from './rows.js';

/** Asks for the next value of a note that has been `begun`. `notes` are those that are possible. */
export type Asking = {
  readonly tableView: SolverTableView;
  readonly action: 'note' | 'deal';
  readonly begun: readonly (string | number)[];
  readonly notes: readonly Note[];
};

export function withValues(asking: Asking, ...values: (string | number)[]): Asking {
  return { ...asking, begun: [...asking.begun, ...values] };
}

export function isPossible({ notes, begun }: Asking): boolean {
  return notesFrom(notes, begun).length > 0;
}

export function idOf({ tableView, action, begun }: Asking): string {
  return pressId(tableView, action, ...begun);
}

/** Every face keeps its place, so that a thumb finds it. Those that cannot be meant are disabled. */
export function facePad(look: Look, asking: Asking, jokers: boolean, color?: Color): Controls[] {
  const label = (face: Face): string => {
    if (look.style !== 'text') return faceSign(face);
    return color ? tileName(look, color, face) : face === 'joker' ? t(look, 'tile.jokerButton') : String(face);
  };
  return buttonRows(
    ...facesOf(jokers).map((face) => {
      const next = withValues(asking, face);
      return button(idOf(next), label(face), 'plain', !isPossible(next));
    }),
  );
}

/** A pad for each colour, so that one tap names a tile. */
export function tilePad(look: Look, asking: Asking, { jokers }: { jokers: boolean }): Parts {
  return COLORS.filter((color) => isPossible(withValues(asking, color))).map((color) => [
    look.style !== 'text' && sentences(back(look, color), t(look, `notes.color.${color}`)),
    facePad(look, withValues(asking, color), jokers, color),
  ]);
}

/** In plain text a button also has the `name` of its seat, since it may be read without the row above it. */
export function colorButtons(look: Look, asking: Asking, name: string): Controls[] {
  return buttonRows(
    ...COLORS.map((color) => {
      const next = withValues(asking, color);
      const label = t(look, `notes.color.${color}`);
      const content =
        look.style === 'text'
          ? `${name} · ${label}`
          : { label, emoji: emojiOf(look, `back-${color}`, UNICODE_BACKS[color]) };
      return button(idOf(next), content, 'plain', !isPossible(next));
    }),
  );
}
