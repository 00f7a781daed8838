import type { Reader } from '../../../kit/translator.js';
import { sentences } from '../../../kit/words.js';
import type { Event } from '../engine/state.js';
import { t } from '../messages/index.js';
import { type GameView, spotAfter } from '../table/view.js';
import { spotName, tileName } from './tiles.js';

/** Tells the viewer of their own miss or time-out until they move again, since bots may have played on at once. */
export function outcomeLine(reader: Reader, view: GameView): string | null {
  const { history } = view.game;
  const events = lastTurnOf(view);
  const opened = events.flatMap((event) =>
    (event.type === 'join' || event.type === 'reveal') && event.face !== undefined
      ? t(reader, 'outcome.opened', { tile: tileName(reader, event.color, event.face) })
      : [],
  );
  const leave = history.findIndex(({ type, seat }) => type === 'leave' && seat === view.seat);
  // What a bot has done in the seat since is not the viewer's.
  if (leave >= 0) {
    const before = history[leave - 1];
    return before?.type === 'timeout' && before.seat === view.seat ? t(reader, 'outcome.forfeit') : null;
  }
  if (events.some(({ type }) => type === 'timeout')) return sentences(t(reader, 'outcome.timeOut'), ...opened);
  const miss = events.findLast((event) => event.type === 'guess');
  // Until the miss has been paid for, the viewer's task tells of it.
  if (!miss || miss.hit || opened.length === 0) return null;
  const spot = spotAfter({ seat: miss.target, position: miss.position }, history.slice(history.indexOf(miss)));
  return sentences(
    t(reader, 'outcome.miss', { spot: spotName(reader, view, spot), tile: tileName(reader, miss.color, miss.face) }),
    ...opened,
  );
}

/** What the viewer did in the last turn in which they did anything. A toss, which may have been chosen ahead, counts once its turn is over. */
function lastTurnOf({ seat, game }: GameView): Event[] {
  const isDeed = ({ type, turn }: Event): boolean => type !== 'out' && !(type === 'toss' && turn === game.turn);
  const own = game.history.filter((event) => event.seat === seat && isDeed(event));
  return own.filter(({ turn }) => turn === own.at(-1)?.turn);
}
