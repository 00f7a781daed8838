import { at, range } from '../../../../../util/lists.js';
import type { Random } from '../../../../../util/random.js';
import { type Guess, likeliest, TIE, tileOdds } from '../../odds.js';
import { partnerOf, tossablePositions } from '../../sides.js';
import { faceAt, hiddenPositions, NUMBERED } from '../../tiles.js';
import type { Move, View } from '../../view.js';
import { sampleOf } from '../belief.js';
import { guessMove } from '../simple.js';
import { positionIn, rankIn, type World, worldsOf } from './worlds.js';

/** In how many worlds it works out what another seat knows. */
const SAMPLE = 6;

export function expertPairsMove(view: View, random: Random): Move {
  const worlds = worldsOf(view);
  if (view.phase === 'toss') return { type: 'toss', position: bestToss(view, worlds, random) };
  if (view.phase === 'stake') return { type: 'stake', position: bestStake(view, worlds, random) };
  const guesses = estimatedGuesses(view, worlds);
  // The next player learns nothing when their own tile opens, but would learn from their partner's.
  const harmless = guesses.filter(({ seat, probability }) => probability < 1 - TIE || seat === (view.toMove + 1) % 4);
  const isSolved = guesses.every(({ probability }) => probability >= 1 - TIE);
  return guessMove(at(likeliest(isSolved ? guesses : harmless), 0));
}

/** Every guess that can be right, with its share of the worlds' weight. */
export function estimatedGuesses({ rows, toMove }: View, worlds: readonly World[]): Guess[] {
  return [(toMove + 1) % 4, (toMove + 3) % 4].flatMap((seat) =>
    hiddenPositions(at(rows, seat)).flatMap((position) => {
      const shares = range(NUMBERED).fill(0);
      for (const { hands, weight } of worlds) {
        const rank = rankIn(at(hands, seat), position);
        shares[rank] = at(shares, rank) + weight;
      }
      return shares.flatMap((probability, rank) =>
        probability > 0 ? { seat, position, face: faceAt(rank), probability } : [],
      );
    }),
  );
}

/** The tile that rules out most of the partner's worlds. */
function bestToss(view: View, worlds: readonly World[], random: Random): number {
  const toPartner = newsTo(partnerOf(view.toMove), view, worlds, random);
  return highest(tossablePositions(at(view.rows, view.toMove)), (position) => at(toPartner, position));
}

/** An opened stake tells the partner as well as the opponents, of whom the next to move matters more. */
function bestStake(view: View, worlds: readonly World[], random: Random): number {
  const news = (offset: number): number[] => newsTo((view.toMove + offset) % 4, view, worlds, random);
  const [toNext, toPartner, toPrevious] = [news(1), news(2), news(3)];
  return highest(
    hiddenPositions(at(view.rows, view.toMove)),
    (position) => at(toPartner, position) - at(toNext, position) - at(toPrevious, position) / 2,
  );
}

/** For each of the viewer's tiles: how many bits its face would tell that seat, summed over a sample of worlds. */
function newsTo(seat: number, view: View, worlds: readonly World[], random: Random): number[] {
  const sample = view.out.includes(seat) ? [] : sampleOf(worlds, SAMPLE, random);
  const seen = sample.map((world) => at(tileOdds(positionIn(view, world, seat)).odds, view.toMove));
  return at(view.rows, view.toMove).map(({ face }, position) =>
    seen.reduce(
      (bits, odds) => bits - Math.log2(at(odds, position).find((it) => it.face === face)?.probability ?? 1),
      0,
    ),
  );
}

function highest(positions: readonly number[], score: (position: number) => number): number {
  return positions.reduce((best, position) => (score(position) > score(best) ? position : best));
}
