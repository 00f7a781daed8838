import type { Reader } from '../../../kit/translator.js';
import { listed } from '../../../kit/words.js';
import { at } from '../../../util/lists.js';
import type { Cause, DeductionStep } from '../engine/deduction.js';
import { t } from '../messages/index.js';
import { eitherFace, letter, type NamedPosition, spotName, tileAt, tileName } from './tiles.js';

/** One step of a deduction in words. `notJoker` says why the tile is none, in a game that has them. */
export function stepLines(reader: Reader, view: NamedPosition, step: DeductionStep, notJoker?: string): string[] {
  const { color } = tileAt(view, step);
  const spot = spotName(reader, view, step);
  const [only, another] = step.left;
  const isFirstLook = step.from.length === 12;
  return [
    isFirstLook
      ? t(reader, `steps.first.${color}`, { spot })
      : t(reader, 'steps.again', { spot, faces: eitherFace(reader, step.from) }),
    ...(isFirstLook && notJoker ? [`- ${notJoker}`] : []),
    ...step.causes.map((cause) => `- ${causeWords(reader, view, step, cause)}`),
    only !== undefined && another === undefined
      ? t(reader, 'steps.found', { tile: tileName(reader, color, only) })
      : t(reader, 'hints.leaves', { faces: eitherFace(reader, step.left) }),
  ];
}

function causeWords(reader: Reader, view: NamedPosition, step: DeductionStep, cause: Cause): string {
  const { color } = tileAt(view, step);
  const { numbers } = cause;
  const values = { count: numbers.length, faces: listed(reader, numbers.map(String)) };
  if (cause.type === 'taken') {
    return t(reader, 'steps.taken', {
      tile: tileName(reader, color, at(numbers, 0)),
      spot: spotName(reader, view, cause.by),
    });
  }
  if (cause.type === 'dead-end') {
    const tile = tileName(reader, color, at(numbers, 0));
    return cause.stuck
      ? t(reader, 'steps.stuck', { tile, spot: spotName(reader, view, cause.stuck) })
      : t(reader, 'steps.deadEnd', { tile });
  }
  if (!('bound' in cause)) return t(reader, cause.type === 'seen' ? `steps.seen.${color}` : 'steps.missed', values);
  const isAbove = cause.type === 'above';
  // Black and then white may have the same number.
  const mayEqual = cause.color !== color && (color === 'white') === isAbove;
  return t(reader, `steps.${cause.type}.${cause.exact ? 'exact' : 'bounded'}`, {
    letter: letter(cause.position),
    tile: tileName(reader, cause.color, cause.bound),
    limit: cause.bound + (mayEqual ? 0 : isAbove ? 1 : -1),
  });
}
