import { COLORS, facesOf, numberRank, type Position, type SeenTile, setOf } from './tiles.js';

// No message here names a face: errors end up in logs, and the face may be a secret.

export function checkSeat(rows: readonly unknown[], seat: number): void {
  if (!isIndex(seat, rows.length)) throw new RangeError(`Seats go from 0 to ${rows.length - 1}, but got ${seat}`);
}

export function isIndex(value: number, length: number): boolean {
  return Number.isInteger(value) && value >= 0 && value < length;
}

export function checkRandom(random: unknown): void {
  if (typeof random !== 'function') throw new TypeError('random must be a function that gives a number in [0, 1)');
}

/** Throws unless a position, which may be written by hand, is well formed and what shows of it obeys the rules. */
export function checkPosition(position: Position): void {
  if (typeof position !== 'object' || position === null) throw new TypeError('Expected a position');
  const { seat: viewer, jokers, rows, aside } = position;
  if (typeof jokers !== 'boolean') throw new TypeError("A position's jokers must be true or false");
  if (![true, false, undefined].includes(position.orderUnknown)) {
    throw new TypeError("A position's orderUnknown must be true, false or absent");
  }
  if (!Array.isArray(rows) || rows.length < 2 || rows.length > 4 || !rows.every(Array.isArray)) {
    throw new RangeError("A position's rows must be 2 to 4 lists of tiles");
  }
  if (![true, false, undefined].includes(position.pairs)) {
    throw new TypeError("A position's pairs must be true, false or absent");
  }
  if (position.pairs && (rows.length !== 4 || jokers))
    throw new RangeError('A position of pairs has 4 rows and no jokers');
  if (viewer !== null) checkSeat(rows, viewer);

  let seen = 0;
  const unused = { black: facesOf(jokers).length, white: facesOf(jokers).length };
  const check = (tile: SeenTile, name: string): void => {
    const fault = tileFault(tile, jokers);
    if (fault) throw new RangeError(`${name} ${fault}`);
    if (seen & setOf([tile])) throw new RangeError(`${name} is a duplicate: the same tile appears twice`);
    if (--unused[tile.color] < 0) throw new RangeError(`The position has more ${tile.color} tiles than the game`);
    seen |= setOf([tile]);
  };
  position.rows.forEach((row, seat) => {
    let last = -1;
    row.forEach((tile, index) => {
      const name = `The tile at position ${index} of seat ${seat}`;
      check(tile, name);
      if (seat === viewer && tile.face === undefined) throw new RangeError(`${name} is the viewer's and needs a face`);
      if (tile.face === 'joker' && tile.since === 0)
        throw new RangeError(`${name} cannot have been dealt (since is 0)`);
      const rank = numberRank(tile) ?? last;
      if (rank < last) throw new RangeError(`${name} is out of order: rows ascend, with black first on equal numbers`);
      last = rank;
    });
  });
  if (aside !== undefined) check(aside, 'The aside tile');
}

function tileFault(tile: SeenTile, jokers: boolean): string | undefined {
  if (typeof tile !== 'object' || tile === null) return 'is not a tile';
  const faces = facesOf(jokers);
  const allowed = jokers ? "0 to 11 or 'joker'" : '0 to 11, as jokers are off';
  if (!COLORS.includes(tile.color)) return "needs the color 'black' or 'white'";
  if (typeof tile.open !== 'boolean') return 'needs open to be true or false';
  if (tile.face === undefined && tile.open) return 'is open and needs a face';
  if (tile.face !== undefined && !faces.includes(tile.face)) return `has a face other than ${allowed}`;
  if (!Array.isArray(tile.misses) || !tile.misses.every((face) => faces.includes(face))) {
    return `needs misses to be a list of faces (${allowed})`;
  }
  if (!isIndex(tile.since, Number.POSITIVE_INFINITY)) return 'needs since to be a whole number, 0 or more';
  return undefined;
}
