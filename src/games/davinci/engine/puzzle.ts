import type { PuzzleLevel } from '../../../util/deduction.js';
import { at, chunks, range } from '../../../util/lists.js';
import { pick, type Random, randomSeed, seededRandom, shuffled } from '../../../util/random.js';
import { checkPosition, checkRandom } from './checks.js';
import { deduce, type Explanation } from './deduction.js';
import { type PlainReason, plainReason } from './hints.js';
import { possibleGuesses } from './odds.js';
import {
  colorAt,
  type Face,
  faceAt,
  facesOf,
  isSameSpot,
  NUMBERED,
  type Position,
  rankOf,
  type SeenTile,
  type Spot,
} from './tiles.js';

/** `faces[seat][position]` is the answer. */
export type Puzzle = { readonly position: Position; readonly faces: Face[][] };

/** `hidden` counts the hidden tiles of each row, from the viewer's. */
export type TableSize = { readonly rowLength: number; readonly hidden: readonly number[] };

/** Every level has the same table, so that only the reasoning tells them apart. */
export const FULL_TABLE: TableSize = { rowLength: 7, hidden: [3, 3, 3] };
const MAX_MISSES = 3;

type Miss = Spot & { readonly face: Face };

/** A table without jokers whose hidden tiles can all be deduced. The viewer is seat 0, and no miss is needless. */
export function makePuzzle(level: PuzzleLevel, random: Random): Puzzle {
  checkRandom(random);
  return puzzleOfSize(FULL_TABLE, level, random);
}

/** The table must be large enough to have the level, or this never returns. */
export function puzzleOfSize({ rowLength, hidden }: TableSize, level: PuzzleLevel, random: Random): Puzzle {
  // The search draws until it succeeds, which a poor source might never let it.
  const draws = seededRandom(randomSeed(random));
  for (;;) {
    const ranks = chunks(shuffled(range(NUMBERED), draws).slice(0, hidden.length * rowLength), rowLength);
    for (const row of ranks) row.sort((a, b) => a - b);
    const faces = ranks.map((row) => row.map(faceAt));
    const position = withTellingMisses(tableOf(ranks, hidden, draws), faces, draws);
    const explanation = position && deduce(position, level);
    if (position && explanation?.level === level && (level !== 'hard' || isInterlocked(explanation)))
      return { position, faces };
  }
}

/** Whether each row needs a tile that was found in the other, and some tile is narrowed down before it is found. */
function isInterlocked({ steps }: Explanation): boolean {
  const helped = steps.filter(({ causes }) => causes.some(({ type }) => type === 'taken')).map(({ seat }) => seat);
  return new Set(helped).size > 1 && steps.some(({ left }) => left.length > 1);
}

function tableOf(ranks: readonly (readonly number[])[], counts: readonly number[], random: Random): Position {
  const rows = ranks.map((row, seat) => {
    const hidden = shuffled(row, random).slice(0, at(counts, seat));
    return row.map((rank): SeenTile => {
      const open = !hidden.includes(rank);
      return { color: colorAt(rank), ...((open || seat === 0) && { face: faceAt(rank) }), open, misses: [], since: 0 };
    });
  });
  return { seat: 0, jokers: false, rows };
}

/** The table with the misses that leave one world, if few enough do. */
function withTellingMisses(table: Position, faces: readonly Face[][], random: Random): Position | undefined {
  const withMisses = (misses: readonly Miss[]): Position => ({
    ...table,
    rows: table.rows.map((row, seat) =>
      row.map((tile, position) => ({
        ...tile,
        misses: misses.filter((miss) => miss.seat === seat && miss.position === position).map(({ face }) => face),
      })),
    ),
  });
  const wrong = (misses: readonly Miss[]): Miss[] =>
    possibleGuesses(withMisses(misses)).filter(({ seat, position, face }) => face !== faces[seat]?.[position]);

  let misses: Miss[] = [];
  for (let open = wrong(misses); open.length > 0; open = wrong(misses)) {
    if (misses.length === MAX_MISSES) return undefined;
    misses.push(pick(open, random));
  }
  for (const miss of misses) {
    const others = misses.filter((other) => other !== miss);
    if (wrong(others).length === 0) misses = others;
  }
  return withMisses(misses.sort((a, b) => Number(a.face) - Number(b.face)));
}

/** The rule that an answer breaks at one hidden tile. */
export type BrokenRule = Spot & {
  readonly face: Face;
  readonly reason:
    | PlainReason
    /** The answer gives the same tile to another spot. */
    | { readonly type: 'twice'; readonly other: Spot }
    /** It is on the wrong side of this tile of its row. */
    | { readonly type: 'order'; readonly other: Spot };
};

/**
 * A rule that an answer breaks, if any. Of two tiles in conflict it names one whose face no world allows, so where the
 * position has one solution the tile is a wrong one. `faces[seat][position]` is read only where a tile cannot be seen.
 */
export function brokenRule(table: Position, faces: readonly (readonly Face[])[]): BrokenRule | undefined {
  checkPosition(table);
  const tiles = table.rows.flatMap((row, seat) =>
    row.map((tile, position) => {
      const face = tile.face ?? faces?.[seat]?.[position];
      if (face === undefined || !facesOf(table.jokers).includes(face)) {
        throw new RangeError(`The answer has no face of this game for position ${position} of seat ${seat}`);
      }
      return { spot: { seat, position }, tile, face, rank: rankOf(tile.color, face) };
    }),
  );
  const possible = possibleGuesses(table);
  const canBeRight = ({ spot, face }: { spot: Spot; face: Face }): number =>
    Number(possible.some((guess) => isSameSpot(guess, spot) && guess.face === face));
  const answered = tiles.filter((one) => one.tile.face === undefined).sort((a, b) => canBeRight(a) - canBeRight(b));
  for (const { spot, tile, face, rank } of answered) {
    const others = tiles.filter((other) => other.spot !== spot);
    const twin = others.find((other) => other.rank === rank);
    const [misplaced] = others
      .filter((other) => other.spot.seat === spot.seat && Math.max(rank, other.rank) < NUMBERED)
      .filter((other) => (other.spot.position - spot.position) * (other.rank - rank) < 0)
      .sort((a, b) => Math.abs(a.spot.position - spot.position) - Math.abs(b.spot.position - spot.position));
    const reason =
      plainReason(table, tile, face) ??
      (twin && { type: 'twice' as const, other: twin.spot }) ??
      (misplaced && { type: 'order' as const, other: misplaced.spot });
    if (reason) return { ...spot, face, reason };
  }
  return undefined;
}
