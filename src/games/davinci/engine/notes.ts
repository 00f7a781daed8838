import { at, range } from '../../../util/lists.js';
import { MAX_ROW } from './deal.js';
import { type Followed, type Note, pilesOf } from './follow.js';
import { COLORS, type Color, type Face, facesOf, hiddenPositions, type Position, placesFor } from './tiles.js';

/** The seats that still hide a tile. */
export function seatsInPlay({ rows }: Position): number[] {
  return range(rows.length).filter((seat) => hiddenPositions(at(rows, seat)).length > 0);
}

/** Every note that keeps what shows of the table within the rules. Whether the hidden tiles can then fit is not asked. */
export function possibleNotes({ position, dealing, drawer, penalty }: Followed): Note[] {
  if (!position)
    return [2, 3, 4].flatMap((players): Note[] => [['play', players] as const, ['watch', players] as const]);
  if (dealing !== undefined) return deals(position, dealing);
  const seats = seatsInPlay(position);
  if (seats.length < 2) return [];
  if (penalty?.note === 'revealed')
    return seats.flatMap((seat) => (seat === penalty.target ? [] : openings('revealed', position, seat)));
  if (penalty) return drawer === undefined ? [] : layings(position, drawer);
  const targets = seats.filter((seat) => seat !== drawer);
  return [
    ...(drawer === undefined ? seats.flatMap((seat) => draws(position, seat)) : []),
    ...targets.flatMap((seat) => openings('hit', position, seat)),
    ...targets.flatMap((seat) => misses(position, seat, drawer)),
    ...(drawer === undefined ? [] : placings(position, drawer)),
  ];
}

function unseenFaces({ rows, aside, jokers }: Position, color: Color): Face[] {
  const tiles = [...rows.flat(), aside];
  return facesOf(jokers).filter((face) => !tiles.some((tile) => tile?.color === color && tile.face === face));
}

function deals(position: Position, seat: number): Note[] {
  return COLORS.flatMap((color): Note[] =>
    seat === position.seat
      ? unseenFaces({ ...position, jokers: false }, color).map((face) => ['dealt-me', color, face])
      : [['dealt-them', seat, color]],
  );
}

function draws(position: Position, seat: number): Note[] {
  if (at(position.rows, seat).length >= MAX_ROW) return [];
  return pilesOf(position).flatMap((color): Note[] =>
    seat === position.seat
      ? unseenFaces(position, color).map((face) => ['i-drew', color, face])
      : [['they-drew', seat, color]],
  );
}

function openings(type: 'hit' | 'revealed', position: Position, seat: number): Note[] {
  const row = at(position.rows, seat);
  return hiddenPositions(row).flatMap((index): Note[] => {
    const tile = at(row, index);
    const fits = (face: Face): boolean =>
      !tile.misses.includes(face) &&
      (face !== 'joker' || tile.since > 0) &&
      placesFor(row.toSpliced(index, 1), { ...tile, face }).includes(index);
    const faces = tile.face === undefined ? unseenFaces(position, tile.color).filter(fits) : [tile.face];
    return faces.map((face) => [type, seat, index, face]);
  });
}

/** A face that was missed on a tile before is worth a note only for the penalty. */
function misses(position: Position, seat: number, drawer: number | undefined): Note[] {
  const row = at(position.rows, seat);
  const hasPenalty = position.aside ? drawer !== undefined : pilesOf(position).length === 0;
  return hiddenPositions(row).flatMap((index): Note[] =>
    facesOf(position.jokers)
      .filter((face) => face !== at(row, index).face && (hasPenalty || !at(row, index).misses.includes(face)))
      .map((face) => ['miss', seat, index, face]),
  );
}

function placings({ rows, aside }: Position, drawer: number): Note[] {
  return (aside ? placesFor(at(rows, drawer), aside) : []).map((place) => ['placed', place]);
}

function layings(position: Position, drawer: number): Note[] {
  const { rows, aside } = position;
  if (!aside) return [];
  return (aside.face === undefined ? unseenFaces(position, aside.color) : [aside.face]).flatMap((face): Note[] =>
    placesFor(at(rows, drawer), { ...aside, face }).map((place) => ['laid-open', face, place]),
  );
}

/** Those that begin with these values. */
export function notesFrom(notes: readonly Note[], begun: readonly (string | number)[]): Note[] {
  return notes.filter((note) => begun.every((value, index) => String(note[index]) === String(value)));
}
