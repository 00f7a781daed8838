import { at, range } from '../../../util/lists.js';
import { handSize, MAX_ROW } from './deal.js';
import { inUnknownOrder, showsJoker } from './notation/position.js';
import { COLORS, type Color, type Face, facesOf, type Position, placesFor, type SeenTile } from './tiles.js';

// A game at a real table, followed by noting what happens. Whose turn it is plays no part, so nobody has to say who
// began or left, and a note that was forgotten can be made later.

/** One thing that happened. Its values are in the order in which the viewer is asked for them. */
export type Note =
  | readonly ['play', players: number]
  | readonly ['watch', players: number]
  /** The viewer's tiles come first, in any order. Each other row follows from its lowest tile. */
  | readonly ['dealt-me', color: Color, face: Face]
  | readonly ['dealt-them', seat: number, color: Color]
  | readonly ['i-drew', color: Color, face: Face]
  | readonly ['they-drew', seat: number, color: Color]
  | readonly ['hit' | 'miss' | 'revealed', seat: number, position: number, face: Face]
  /** The drawn tile joined its row: hidden, or after a miss open. */
  | readonly ['placed', position: number]
  | readonly ['laid-open', face: Face, position: number];

export type Entry = Note | readonly ['jokers', on: boolean] | readonly ['typed', position: Position];

export interface Followed {
  /** Undefined leaves it to a typed table. */
  readonly jokers?: boolean;
  /** While it is being dealt, its rows are incomplete. */
  readonly position?: Position;
  /** The seat whose row is being dealt. */
  readonly dealing?: number;
  /** Whose the drawn tile is. A typed table does not always tell. */
  readonly drawer?: number;
  /** After a miss at `target`, the note that must come next. */
  readonly penalty?: { readonly note: 'laid-open' | 'revealed'; readonly target: number };
  /** A typed table had drawn tiles in its rows, whose order nobody noted. */
  readonly lacksOrder?: boolean;
}

/** Where some entries lead. Each note must have been possible in its turn. */
export function follow(entries: readonly Entry[]): Followed {
  const followed = entries.reduce(after, {});
  const { position, lacksOrder } = followed;
  return position && lacksOrder ? { ...followed, position: inUnknownOrder(position) } : followed;
}

function after(followed: Followed, entry: Entry): Followed {
  const { position } = followed;
  switch (entry[0]) {
    case 'jokers':
      return { ...followed, jokers: entry[1], position: position && { ...position, jokers: entry[1] } };
    case 'typed':
      return typed(entry[1], followed);
    case 'play':
    case 'watch': {
      const rows = range(entry[1]).map(() => []);
      const empty = { seat: entry[0] === 'play' ? 0 : null, jokers: followed.jokers ?? false, rows };
      return { ...followed, position: empty, dealing: 0 };
    }
    default:
      if (!position) throw new RangeError(`The note ${entry[0]} needs a table`);
      return atTable({ ...followed, position, penalty: undefined }, entry);
  }
}

function typed(position: Position, before: Followed): Followed {
  const { seat, rows, aside } = position;
  const hasDrawn = (row: readonly SeenTile[]): boolean =>
    row.length > handSize(rows.length) || row.some(({ face }) => face === 'joker');
  const [onlyOpponent, another] = range(rows.length).filter((other) => other !== seat);
  const drawer = aside?.face !== undefined ? 0 : another === undefined ? onlyOpponent : undefined;
  return {
    jokers: position.jokers || before.jokers,
    position: { ...position, orderUnknown: undefined },
    drawer: aside && drawer !== undefined && at(rows, drawer).length < MAX_ROW ? drawer : undefined,
    lacksOrder: rows.some(hasDrawn),
  };
}

type AtTable = Followed & { readonly position: Position };

function atTable(table: AtTable, note: Note): Followed {
  const { rows, aside } = table.position;
  switch (note[0]) {
    case 'dealt-me': {
      const tile = newTile(note[1], note[2], 0);
      return dealt(table, 0, at(rows, 0).toSpliced(at(placesFor(at(rows, 0), tile), 0), 0, tile));
    }
    case 'dealt-them':
      return dealt(table, note[1], [...at(rows, note[1]), newTile(note[2], undefined, 0)]);
    case 'i-drew':
      return drawn(table, 0, note[1], note[2]);
    case 'they-drew':
      return drawn(table, note[1], note[2], undefined);
    case 'hit':
    case 'revealed':
      return withTile(table, note[1], note[2], (tile) => ({ ...tile, face: note[3], open: true }));
    case 'miss':
      return missed(table, note[1], note[2], note[3]);
    case 'placed':
      return joined(table, note[1], aside);
    case 'laid-open':
      return joined(table, note[2], aside && { ...aside, face: note[1], open: true });
    default:
      return table;
  }
}

function newTile(color: Color, face: Face | undefined, since: number): SeenTile {
  return { color, ...(face !== undefined && { face }), open: false, misses: [], since };
}

function withRow(table: AtTable, seat: number, row: readonly SeenTile[]): AtTable {
  return { ...table, position: { ...table.position, rows: table.position.rows.with(seat, row) } };
}

function withTile(table: AtTable, seat: number, position: number, change: (tile: SeenTile) => SeenTile): AtTable {
  const row = at(table.position.rows, seat);
  return withRow(table, seat, row.with(position, change(at(row, position))));
}

function dealt(table: AtTable, seat: number, row: readonly SeenTile[]): Followed {
  const players = table.position.rows.length;
  const next = row.length < handSize(players) ? seat : seat + 1;
  return { ...withRow(table, seat, row), dealing: next < players ? next : undefined };
}

function drawn(table: AtTable, drawer: number, color: Color, face: Face | undefined): Followed {
  const since = Math.max(...table.position.rows.flat().map((tile) => tile.since)) + 1;
  return { ...table, drawer, position: { ...table.position, aside: newTile(color, face, since) } };
}

/** The viewer's drawn tile joins the row at once, if it has only one place. */
function missed(before: AtTable, target: number, position: number, face: Face): Followed {
  const table = withTile(before, target, position, (tile) => ({
    ...tile,
    misses: [...new Set([...tile.misses, face])],
  }));
  const { rows, aside } = table.position;
  if (!aside || table.drawer === undefined)
    return !aside && pilesOf(table.position).length === 0 ? { ...table, penalty: { note: 'revealed', target } } : table;
  const [place, another] = aside.face === undefined ? [] : placesFor(at(rows, table.drawer), aside);
  return place !== undefined && another === undefined
    ? joined(table, place, { ...aside, open: true })
    : { ...table, penalty: { note: 'laid-open', target } };
}

function joined(table: AtTable, position: number, tile: SeenTile | undefined): Followed {
  const { drawer } = table;
  if (!tile || drawer === undefined) throw new RangeError('No drawn tile is waiting to be placed');
  const placed = withRow(table, drawer, at(table.position.rows, drawer).toSpliced(position, 0, tile));
  return { ...placed, drawer: undefined, position: { ...placed.position, aside: undefined } };
}

/** The colours of which some tile stands in no row. */
export function pilesOf({ rows, jokers }: Position): Color[] {
  return COLORS.filter((color) => rows.flat().filter((tile) => tile.color === color).length < facesOf(jokers).length);
}

/** Whether the table could not be one without jokers. */
export function needsJokers({ rows, aside }: Position): boolean {
  const tiles = [...rows.flat(), ...(aside ? [aside] : [])];
  const isPastNumbers = (color: Color): boolean =>
    tiles.filter((tile) => tile.color === color).length > facesOf(false).length;
  return tiles.some(showsJoker) || COLORS.some(isPastNumbers);
}
