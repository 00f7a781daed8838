import { beliefOf } from '../../src/games/davinci/engine/bots/belief.js';
import { guessMove, isGuessing, trustingGuesses } from '../../src/games/davinci/engine/bots/simple.js';
import { totalsOf } from '../../src/games/davinci/engine/bots/totals.js';
import { legalMoves, type Random, type View } from '../../src/games/davinci/engine/index.js';
import { type Guess, likeliest, possibleGuesses } from '../../src/games/davinci/engine/odds.js';
import { faceDown, RANKS, rankOf, type SeenTile } from '../../src/games/davinci/engine/tiles.js';
import { at, sum } from '../../src/util/lists.js';
import { pick } from '../../src/util/random.js';
import type { Player } from './match.js';

/** Whose odds a player may go by. */
const ODDS = {
  exact: (view) => possibleGuesses(view),
  trusting: (view) => trustingGuesses(view),
  reading: readGuesses,
  onlooker: (view) => guessesOverlooking(view, () => true),
  forgetful: (view, random) => guessesOverlooking(view, () => random() < 0.35),
} satisfies Record<string, (view: View, random: Random) => Guess[]>;

export interface Habits {
  readonly odds: keyof typeof ODDS;
  /** It picks a guess in proportion to its odds to the power of 1 / noise. At 0 it takes the likeliest. */
  readonly noise: number;
  /** In what share of its turns it begins by naming a hidden tile of its own, unless it has even odds or better. */
  readonly bluffs: number;
  /** After a hit, it stops if its best odds are lower. */
  readonly stopsBelow: number;
}

/** Training meets no forgetful player, and none who bluffs in over 30% of its turns. */
export type Part = 'trained' | 'held out';

export function randomHabits(part: Part, random: Random): Habits {
  // A quarter of each habit's draws are 0.
  const upTo = (most: number): number => most * Math.max(0, (4 * random() - 1) / 3);
  const habits: Habits = {
    odds: pick(['exact', 'trusting', 'reading', 'onlooker', 'forgetful'], random),
    noise: upTo(1) ** 2,
    bluffs: upTo(0.5),
    stopsBelow: upTo(0.8),
  };
  const isHeldOut = habits.odds === 'forgetful' || habits.bluffs > 0.3;
  return isHeldOut === (part === 'held out') ? habits : randomHabits(part, random);
}

/** Whatever its habits, it takes a tile that its own view makes certain. It draws, places and reveals at random. */
export function playerWith({ odds, noise, bluffs, stopsBelow }: Habits): Player {
  return (view, random) => {
    if (!isGuessing(view)) return pick(legalMoves(view), random);
    const exact = possibleGuesses(view);
    if (at(likeliest(exact), 0).probability === 1) return guessMove(pick(likeliest(exact), random));
    const own = odds === 'exact' ? exact : ODDS[odds](view, random);
    const guesses = own.length > 0 ? own : exact;
    const best = at(likeliest(guesses), 0).probability;
    if (view.phase === 'again' && best < stopsBelow) return { type: 'stop' };
    const lies = view.phase === 'guess' && best < 0.5 && random() < bluffs ? bluffsOf(view) : [];
    return guessMove(noisyPick(lies.length > 0 ? lies : guesses, noise, random));
  };
}

function noisyPick(guesses: readonly Guess[], noise: number, random: Random): Guess {
  if (noise === 0) return pick(likeliest(guesses), random);
  const best = at(likeliest(guesses), 0).probability;
  const appeals = guesses.map(({ probability }) => (probability / best) ** (1 / noise));
  let left = random() * sum(appeals);
  const index = appeals.findIndex((appeal) => {
    left -= appeal;
    return left < 0;
  });
  return at(guesses, index);
}

/** The odds once the others' guesses are read as the expert reads them. */
function readGuesses(view: View, random: Random): Guess[] {
  const { slots, worlds } = beliefOf(view, random);
  const { shares, weight } = totalsOf(worlds, slots.length);
  return possibleGuesses(view).flatMap((guess) => {
    const slot = slots.findIndex(({ seat, position }) => seat === guess.seat && position === guess.position);
    const share = at(shares, slot * RANKS + rankNamed(view, guess));
    return share > 0 ? { ...guess, probability: share / weight } : [];
  });
}

/** The odds of a player who overlooks some of its own hidden tiles, and so may name them. */
function guessesOverlooking(view: View, overlooks: () => boolean): Guess[] {
  const { seat, jokers, rows, toMove, aside } = view;
  const noticed = (tile: SeenTile): boolean => tile.open || !overlooks();
  return possibleGuesses({
    seat,
    jokers,
    rows: rows.with(toMove, at(rows, toMove).filter(noticed)),
    ...(aside && { aside: noticed(aside) ? aside : faceDown(aside) }),
  });
}

/** Guesses that name a hidden tile of the viewer's row at a place where, for all an onlooker knows, it could be. */
function bluffsOf(view: View): Guess[] {
  const own = at(view.rows, view.toMove).flatMap(({ open, color, face }) =>
    open || face === undefined ? [] : rankOf(color, face),
  );
  return ODDS.onlooker(view).filter((guess) => own.includes(rankNamed(view, guess)));
}

function rankNamed({ rows }: View, { seat, position, face }: Guess): number {
  return rankOf(at(at(rows, seat), position).color, face);
}
