import { at } from '../../../util/lists.js';
import type { Event } from './state.js';
import type { SeenTile } from './tiles.js';
import type { View } from './view.js';

export type Rows = readonly (readonly SeenTile[])[];

/** An event with the rows around it. Their tiles show the faces that the viewer knows now, open then or not. */
export interface Moment {
  readonly event: Event;
  readonly before: Rows;
  readonly after: Rows;
}

/** Rebuilds the table at each event of the history. */
export function timeline(view: View): Moment[] {
  const fresh = ({ tossed, ...tile }: SeenTile): SeenTile => ({ ...tile, open: false, misses: [] });
  let rows: Rows = view.rows.map((row) => row.filter(({ since }) => since === 0).map(fresh));
  const change = (seat: number, position: number, edit: (tile: SeenTile) => SeenTile): void => {
    const row = at(rows, seat);
    rows = rows.with(seat, row.with(position, edit(at(row, position))));
  };
  const opened = (tile: SeenTile): SeenTile => ({ ...tile, open: true });

  return view.history.map((event) => {
    const before = rows;
    if (event.type === 'guess') {
      const missed = (tile: SeenTile): SeenTile => ({ ...tile, misses: [...new Set([...tile.misses, event.face])] });
      change(event.target, event.position, event.hit ? opened : missed);
    } else if (event.type === 'reveal') {
      change(event.seat, event.position, opened);
    } else if (event.type === 'toss') {
      change(event.seat, event.position, (tile) => ({ ...tile, tossed: true }));
    } else if (event.type === 'join') {
      const joining = drawnIn(view, event).map((tile) => ({ ...fresh(tile), open: event.face !== undefined }));
      rows = rows.with(event.seat, at(rows, event.seat).toSpliced(event.position, 0, ...joining));
    } else if (event.type === 'leave' && !view.pairs) {
      rows = rows.with(event.seat, at(rows, event.seat).map(opened));
    }
    return { event, before, after: rows };
  });
}

/** The tile, if any, that an event's seat drew in that turn and that has joined its row since. */
export function drawnIn({ rows }: View, { seat, turn }: Event): SeenTile[] {
  return at(rows, seat).filter(({ since }) => since === turn);
}
